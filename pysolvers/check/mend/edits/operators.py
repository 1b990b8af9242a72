"""A wrong operator, keyword or library call; a term too many or too few."""

import re
from collections.abc import Iterator

from pysolvers.check.mend.edits import spelling
from pysolvers.check.mend.edits.edit import Change, Clues, Edit, cut, edit, replaced
from pysolvers.check.mend.syntax.code import Code
from pysolvers.check.mend.syntax.expressions import AND, COMPARISONS, OR, SUM, Node, joined_by
from pysolvers.check.mend.syntax.statements import Form, Statement
from pysolvers.check.mend.syntax.variables import NUMBER

# What may have been meant, with its weight.
_OPERATORS = {
    "<": {"<=": 1, ">": 0.15, ">=": 0.1, "==": 0.08, "!=": 0.08},
    "<=": {"<": 1.5, ">=": 0.15, ">": 0.1, "==": 0.2, "!=": 0.05},
    ">": {">=": 1.2, "<": 0.2, "<=": 0.1, "==": 0.1, "!=": 0.1},
    ">=": {">": 1.2, "<=": 0.15, "<": 0.1, "==": 0.15, "!=": 0.05},
    "==": {"!=": 0.3, "<=": 0.3, ">=": 0.3, "<": 0.15, ">": 0.15},
    "!=": {"==": 0.3, "<": 0.15, ">": 0.2, ">=": 0.1, "<=": 0.1},
    "and": {"or": 0.5},
    "or": {"and": 0.5},
    "&&": {"||": 0.5},
    "||": {"&&": 0.5},
    "+": {"-": 0.15, "*": 0.04, "|": 0.1},
    "-": {"+": 0.2},
    "*": {"+": 0.08, "<<": 0.03},
    "/": {"%": 0.4, "//": 0.4},
    "//": {"%": 0.4},
    "%": {"/": 0.4, "//": 0.4},
    "|": {"&": 0.3, "^": 0.3},
    "&": {"|": 0.3},
    "^": {"|": 0.8},
    "+=": {"=": 0.4, "-=": 0.2, "|=": 0.3},
    "-=": {"+=": 0.2, "=": 0.2},
    "|=": {"=": 0.1, "&=": 0.1},
    "^=": {"|=": 0.8},
    "&=": {"|=": 0.5},
    "is": {"==": 0.3},
}
_WORDS = {
    **{a: {b: 0.35} for pair in ("True False", "true false") for a, b in (pair.split(), pair.split()[::-1])},
    **{a: {b: 0.4} for pair in ("min max", "any all") for a, b in (pair.split(), pair.split()[::-1])},
    "++": {"--": 0.05},
    "--": {"++": 0.1},
    "greater<>": {"less<>": 0.3},
}
_METHODS = {
    "pop": {"popleft": 2, "poll": 1},
    "popleft": {"pop": 0.05},
    "append": {"appendleft": 0.05},
    "appendleft": {"append": 1},
    "pollLast": {"poll": 2},
    "removeLast": {"poll": 2},
    "peek": {"poll": 0.6},
    "poll": {"peek": 0.05},
    "addFirst": {"add": 1},
    "offerFirst": {"offer": 1},
    "push": {"offer": 1},
    "push_front": {"push_back": 1},
    "front": {"back": 0.05},
    "back": {"front": 1},
    "pop_back": {"pop_front": 0.5},
    "print": {"println": 0.5},
}
_ONLY_JAVA, _ONLY_PYTHON = ("poll", "offer"), ("popleft", "//")


def operators(code: Code, clues: Clues) -> Iterator[Edit]:
    for statement, node in code.nodes():
        for index in node.operators:
            yield from _swaps(code, statement, index, _OPERATORS)
            if code.words[index] == "=":
                yield from _accumulating(code, statement, node)
        if joined_by(code, node, AND) or joined_by(code, node, OR):
            if len(node.operators) > 1:
                other = next(iter(_OPERATORS[code.words[node.operators[0]]]))
                yield edit(0.5, statement, *(replaced(code, index, other) for index in node.operators))
            yield from _without_a_part(code, statement, node, 0.2)
            yield from _reordered(code, statement, node, 0.5 if clues.crashes else 0.02)
        elif joined_by(code, node, SUM):
            yield from _without_a_part(code, statement, node, 0.1)
        elif joined_by(code, node, ("|", "&", "<<", "*")):
            yield from _without_a_part(code, statement, node, 0.03)
        yield from _regrouped(code, statement, node)
    for statement, index in code.indexes():
        yield from _swaps(code, statement, index, _METHODS if code.word(index - 1) == "." else _WORDS)
        if code.words[index] in ("not", "!"):
            yield edit(0.25, statement, cut(code, index, index + 1))
    for statement in code.statements:
        if statement.form is Form.IF and (condition := code.condition(statement)):
            opposite = spelling.negated(code, f"({code.text(condition.span)})")
            yield edit(0.03, statement, replaced(code, condition.span, opposite))


def _swaps(
    code: Code, statement: Statement, index: int, table: dict[str, dict[str, float]]
) -> Iterator[Edit]:
    for word, weight in table.get(code.words[index], {}).items():
        if (code.language == "java" or word not in _ONLY_JAVA) and (
            code.is_python or word not in _ONLY_PYTHON
        ):
            yield edit(weight, statement, replaced(code, index, word))


def _accumulating(code: Code, statement: Statement, node: Node) -> Iterator[Edit]:
    """A value that replaces the last one, where it should have been added to it or compared with it."""
    if len(node.parts) != 2 or not statement.loop:
        return
    target, value = (code.text(part.span) for part in node.parts)
    for operator in ("+=", "|=", "-="):
        yield edit(0.12 if operator == "+=" else 0.04, statement, replaced(code, node.operators[0], operator))
    for best in ("max", "min") if node.parts[1].span and code.language != "c" else ():
        call = f"Math.{best}" if code.language == "java" else best
        yield edit(0.08, statement, replaced(code, node.parts[1].span, f"{call}({target}, {value})"))


def _without_a_part(code: Code, statement: Statement, node: Node, weight: float) -> Iterator[Edit]:
    yield edit(weight / 2, statement, cut(code, node.span.start, node.parts[1].span.start))
    for operator, part in zip(node.operators, node.parts[1:], strict=True):
        change = Change(code.ends[operator - 1], code.ends[part.span.stop - 1], "")
        yield edit(0.8 if code.text(part.span) == "1" else weight, statement, change)


def _reordered(code: Code, statement: Statement, node: Node, weight: float) -> Iterator[Edit]:
    """A cell that is read before its bounds are tested."""
    first, *rest = (code.text(part.span) for part in node.parts)
    if "[" in first:
        text = f" {code.words[node.operators[0]]} ".join([*rest, first])
        yield edit(weight, statement, replaced(code, node.span, text))


def _regrouped(code: Code, statement: Statement, node: Node) -> Iterator[Edit]:
    """`1 << n - 1`, `mask & bit == 0` and `a and b or c` do not mean what they seem to."""
    if len(node.parts) != 2 or not joined_by(code, node, ("<<", "&", "*", *OR)):
        return
    left, right = node.parts
    if right.operators:
        group = range(node.span.start, right.parts[0].span.stop)
        yield edit(0.4, statement, replaced(code, group, f"({code.text(group)})"))
    if left.operators:
        group = range(left.parts[-1].span.start, node.span.stop)
        yield edit(0.4, statement, replaced(code, group, f"({code.text(group)})"))


def off_by_one(code: Code, clues: Clues) -> Iterator[Edit]:
    """A bound, an index, a size or a result that lacks its `+ 1` or `- 1`."""
    numbers = {use.span for use in code.uses if code.kind_of(use) == NUMBER}
    for statement, node in code.nodes():
        text, before = code.text(node.span), code.word(node.span.start - 1)
        is_counted = re.fullmatch(r"(len|sum|max|min|Math\.\w+)\(.*\)|[\w.]+\.(size\(\)|length(\(\))?)", text)
        is_sum = joined_by(code, node, (*SUM, "*")) and text[0] != "[" and not text.endswith(" 1")
        is_call = re.fullmatch(r"\w+\(.*\)", text) and (node.parent or before in ("=", "return"))
        if not (node.span in numbers or is_counted or is_sum or is_call) or joined_by(code, node.parent, SUM):
            continue
        if _is_target(code, node) or (not node.parent and statement.form is not Form.SIMPLE):
            continue
        is_bound = "range" in code.text(statement.head) or joined_by(code, node.parent, COMPARISONS)
        weight = 0.1 if before == "[" else 0.12 if is_bound else 0.2
        if re.search(r"\bnew\b|\] *\*|\b(vector|resize|assign)\b", code.text(statement.head)):
            weight = 0.6 if clues.crashes else 0.15
        binds_tighter = joined_by(code, node.parent, ("*", "/", "//", "%"))
        for more, share in ("+ 1", 1), ("- 1", 0.7):
            new = f"({text} {more})" if binds_tighter else f"{text} {more}"
            yield edit(weight * share, statement, replaced(code, node.span, new))


def _is_target(code: Code, node: Node) -> bool:
    if node.parent and joined_by(code, node.parent, (",",)):
        return _is_target(code, node.parent)
    after = code.word(node.span.stop)
    return (
        (after.endswith("=") and after not in COMPARISONS)
        or after == "in"
        or code.word(node.span.start - 1) == "for"
    )
