"""For Hypothesis."""

from hypothesis import strategies as st

# The same as its default, for which it spends seconds in trying to encode every character.
ANY_CHARACTER = st.characters(exclude_categories=["Cs"])
