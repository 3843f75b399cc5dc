"""A formula's text as a tree of terms. Python's parser reads it, and nothing ever runs it.

Only what is listed here becomes a term, and each term is known to be a number, a truth or a list.
"""

import ast
import re
import warnings
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction

from gridpress.model.errors import InputError, unknown

MOST_CHARACTERS = 1000
MOST_DEPTH = 50
MOST_TERMS = 1000  # as `a < b < c` has b twice, a short text can have many

Numeric = int | Fraction


class Sort(Enum):
    NUMBER = "a number"
    TRUTH = "true or false"  # which counts as 1 or 0 wherever a number belongs
    LIST = "a list"


@dataclass(frozen=True, slots=True)
class Expression:
    """`op` is an operator, a function, or one of: number, name, list, index, slice, same."""

    op: str
    sort: Sort
    parts: tuple["Expression", ...] = ()
    number: Numeric = 0  # of a slice, its step
    text: str = ""  # as it was typed
    start: int = 0  # where that is in the formula
    size: int = 1

    def error(self, cause: str) -> InputError:
        return _error(self.text, self.start, cause)

    def uses(self, name: str) -> bool:
        return self.text == name if self.op == "name" else any(p.uses(name) for p in self.parts)


def _error(text: str, start: int, cause: str) -> InputError:
    shown = text if len(text) <= 40 else f"{text[:37]}..."
    return InputError(f"at character {start + 1} of the formula, '{shown}': {cause}")


_SIGNS: Mapping[type, str] = {
    ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.FloorDiv: "//", ast.Mod: "%",
    ast.Pow: "**", ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">",
    ast.GtE: ">=", ast.In: "in", ast.NotIn: "not in", ast.And: "and", ast.Or: "or",
}  # fmt: skip
FUNCTIONS = ("abs", "len", "max", "min", "product", "sum")
_PASTED = str.maketrans("×·÷−–", "**/--")
_ADVICE = {
    "=": "write == to compare",
    "^": "write ** for a power",
    "&": "write 'and'",
    "|": "write 'or', or abs(...) for a size",
    "≤": "write <=",
    "≥": "write >=",
    "≠": "write !=",
    "#": "a formula takes no comment",
}
_ODD_SIGN = re.compile(r"(?<![=!<>])=(?!=)|[^ -~]|[\^&|#\\]")
_END = 10**6  # beyond either end of any list


def parse(text: str, names: Mapping[str, Sort]) -> Expression:
    """Raises InputError, which names the place in the formula."""
    if len(text) > MOST_CHARACTERS:
        raise InputError(
            f"the formula has {len(text)} characters, and may have {MOST_CHARACTERS} at most"
        )
    text = text.translate(_PASTED)
    if odd := _ODD_SIGN.search(text):
        sign = odd[0] if odd[0].isprintable() else f"U+{ord(odd[0]):04X}"
        raise _error(sign, odd.start(), _ADVICE.get(sign, "this sign has no meaning here"))
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(text, mode="eval").body
    except SyntaxError as error:
        start = min(error.offset or len(text), len(text)) - 1
        cause = "this cannot be read; look for a missing operator or bracket"
        if "too many nested" in error.msg:
            cause = f"this is nested more than {MOST_DEPTH} deep"
        raise _error(text[start:], start, cause) from None
    except (RecursionError, MemoryError):
        raise _error(text, 0, f"this is nested more than {MOST_DEPTH} deep") from None
    term = _Parser(text, names).term(tree)
    if term.sort is not Sort.TRUTH:
        raise term.error(f"this is {term.sort.value}, but must be true or false; compare it")
    return term


class _Parser:
    def __init__(self, text: str, names: Mapping[str, Sort]) -> None:
        self.text, self.names, self.depth = text, names, 0

    def made(
        self, node: ast.expr, op: str, sort: Sort, *parts: Expression, number: Numeric = 0
    ) -> Expression:
        text, size = self.text[node.col_offset : node.end_col_offset], sum(p.size for p in parts)
        term = Expression(op, sort, parts, number, text, node.col_offset, size + 1)
        if term.size > MOST_TERMS:
            raise term.error(f"this has more than {MOST_TERMS} parts")
        return term

    def constant(self, node: ast.expr, number: Numeric) -> Expression:
        return self.made(node, "number", Sort.NUMBER, number=number)

    def error(self, node: ast.expr, cause: str) -> InputError:
        return self.constant(node, 0).error(cause)

    def term(self, node: ast.expr) -> Expression:
        self.depth += 1
        if self.depth > MOST_DEPTH:
            raise self.error(node, f"this is nested more than {MOST_DEPTH} deep")
        term = self._term(node)
        self.depth -= 1
        return term

    def one(self, node: ast.expr) -> Expression:
        return _single(self.term(node))

    def several(self, node: ast.expr) -> Expression:
        if (term := self.term(node)).sort is not Sort.LIST:
            raise term.error(f"a list belongs here, but this is {term.sort.value}")
        return term

    def _term(self, node: ast.expr) -> Expression:  # noqa: C901 - the whole grammar, case by case
        match node:
            case ast.Constant(bool(truth)):
                return self.made(node, "number", Sort.TRUTH, number=int(truth))
            case ast.Constant(int(number)):
                return self.constant(node, number)
            case ast.Constant(float()):
                if re.fullmatch(r"[0-9.]+", typed := self.constant(node, 0).text):
                    exact = Fraction(typed)
                    return self.constant(node, int(exact) if exact.denominator == 1 else exact)
            case ast.Name(name):
                if name not in self.names:
                    raise self.error(node, unknown("name", name, self.names).cause)
                return self.made(node, "name", self.names[name])
            case ast.List(items) | ast.Tuple(items):
                return self.made(node, "list", Sort.LIST, *map(self.one, items))
            case ast.UnaryOp(ast.Not(), operand):
                return self.negated(node, self.one(operand))
            case ast.UnaryOp(ast.USub() | ast.UAdd() as sign, operand):
                op = "-" if isinstance(sign, ast.USub) else "+"
                return self.made(node, op, Sort.NUMBER, self.constant(node, 0), self.one(operand))
            case ast.BinOp(left, sign, right) if type(sign) in _SIGNS:
                op = _SIGNS[type(sign)]
                return self.made(node, op, Sort.NUMBER, self.one(left), self.one(right))
            case ast.BoolOp(word, operands):
                return self.made(node, _SIGNS[type(word)], Sort.TRUTH, *map(self.one, operands))
            case ast.Compare(left, signs, rights) if all(type(sign) in _SIGNS for sign in signs):
                steps = zip((left, *rights), signs, rights, strict=False)
                each = [self.compared(node, a, _SIGNS[type(sign)], b) for a, sign, b in steps]
                return self.made(node, "and", Sort.TRUTH, *each) if each[1:] else each[0]
            case ast.Subscript(whole, ast.Slice() as part):
                return self.sliced(node, self.several(whole), part)
            case ast.Subscript(whole, index):
                return self.made(node, "index", Sort.NUMBER, self.several(whole), self.one(index))
            case ast.Call(ast.Name(name), arguments, []):
                return self.called(node, name, arguments)
        raise self.error(
            node,
            "a formula has only arithmetic, comparisons, and, or, not, in, indexing, and the "
            f"functions {', '.join(FUNCTIONS)}",
        )

    def negated(self, node: ast.expr, term: Expression) -> Expression:
        return self.made(node, "==", Sort.TRUTH, term, self.constant(node, 0))

    def compared(self, node: ast.expr, left: ast.expr, op: str, right: ast.expr) -> Expression:
        first = self.term(left)
        if op not in ("in", "not in"):
            if first.sort is not Sort.LIST or op not in ("==", "!="):
                return self.made(node, op, Sort.TRUTH, _single(first), self.one(right))
            found = self.made(node, "same", Sort.TRUTH, first, self.several(right))
        elif first.sort is Sort.LIST and isinstance(right, ast.List | ast.Tuple | ast.Set):
            each = (self.made(node, "same", Sort.TRUTH, first, self.several(e)) for e in right.elts)
            found = self.made(node, "or", Sort.TRUTH, *each)
        elif isinstance(right, ast.Set):
            listed = self.made(right, "list", Sort.LIST, *map(self.one, right.elts))
            found = self.made(node, "in", Sort.TRUTH, first, listed)
        else:
            found = self.made(node, "in", Sort.TRUTH, _single(first), self.several(right))
        return found if op in ("in", "==") else self.negated(node, found)

    def sliced(self, node: ast.expr, whole: Expression, part: ast.Slice) -> Expression:
        typed = self.constant(part.step, 0).text.replace(" ", "") if part.step else "1"
        if part.step and not re.fullmatch(r"-?[1-9][0-9]{0,3}", typed):
            raise self.error(part.step, "a step must be a plain number, such as 2 or -1")
        far = _END if int(typed) > 0 else -_END
        start = self.one(part.lower) if part.lower else self.constant(node, -far)
        stop = self.one(part.upper) if part.upper else self.constant(node, far)
        return self.made(node, "slice", Sort.LIST, whole, start, stop, number=int(typed))

    def called(self, node: ast.expr, name: str, arguments: list[ast.expr]) -> Expression:
        match name, arguments:
            case "len", [ast.Call(ast.Name("set"), [inner], [])]:
                return self.made(node, "different", Sort.NUMBER, self.several(inner))
            case "abs", [number]:
                return self.made(node, name, Sort.NUMBER, self.one(number))
            case "abs", _:
                raise self.error(node, "abs takes one number")
            case "set", _:
                raise self.error(node, "set serves only to count, as in len(set(digits))")
            case _ if name not in FUNCTIONS:
                raise self.error(node, unknown("function", name, FUNCTIONS).cause)
            case _, [only]:
                return self.made(node, name, Sort.NUMBER, self.several(only))
            case _, []:
                raise self.error(node, f"{name} takes a list, or several numbers")
        listed = self.made(node, "list", Sort.LIST, *map(self.one, arguments))
        return self.made(node, name, Sort.NUMBER, listed)


def _single(term: Expression) -> Expression:
    if term.sort is Sort.LIST:
        raise term.error("a number belongs here, but this is a list; take its sum or one item")
    return term
