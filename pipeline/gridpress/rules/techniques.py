"""The techniques that several rules share. Each lesson must be true of all of them."""

from gridpress.model.reasoning.ideas import idea

CONNECTIVITY = idea(
    "connectivity",
    "Where everything must hang together, keep the last link between two parts, and "
    "never shut one part in.",
)
COUNTING = idea(
    "counting",
    "Count what a line or region still needs, and compare it with what the rest of "
    "it can or must give.",
)
NEIGHBOURING_NUMBERS = idea(
    "neighbouring numbers",
    "Numbers side by side share cells. What one takes from those cells limits what "
    "is left for the other.",
)
LAST_CELL = idea(
    "last cell", "When a count or a sum has one cell left, that cell makes up the difference."
)
DEAD_END = idea(
    "dead end",
    "A line must have a way on. Look where only one or two ways are left, and at what they force.",
)
OUT_OF_REACH = idea(
    "out of reach", "A cell that no clue can stretch to stays outside every run or island."
)
ISLAND = idea(
    "island",
    "An island keeps clear of the others, grows through any cell without which it has too little "
    "room, and stops when it has its size.",
)
