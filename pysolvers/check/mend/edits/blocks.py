"""A statement too many, in the wrong block or in the wrong order; a jump that goes too far."""

from collections.abc import Iterator

from pysolvers.check.mend.edits.edit import (
    Change,
    Clues,
    Edit,
    Place,
    cut,
    edit,
    inserted,
    lifted,
    margin_of,
    places_in,
    removed,
    replaced,
)
from pysolvers.check.mend.syntax.code import Code
from pysolvers.check.mend.syntax.statements import Form, Statement

_LONGEST_MOVED = 4  # statements


def jumps(code: Code, clues: Clues) -> Iterator[Edit]:
    for statement in code.steps:
        word = code.word(statement.head.start)
        if code.jumps(statement) and statement.loop and not _ends_a_function(statement):
            for other in {"continue", "break"} - {word}:
                weight = (
                    0.3 if word == "continue" else 1 if word == "break" or len(statement.head) == 1 else 0.15
                )
                yield edit(weight, statement, replaced(code, statement.head, other))
        elif statement.loop and code.text(statement.head).partition("(")[0].endswith(("exit", "quit")):
            yield edit(1, statement, replaced(code, statement.head, "continue"))


def _ends_a_function(statement: Statement) -> bool:
    """Java would not compile without such a `return`."""
    around = statement.parent
    if around is None or statement.last is not around.body[-1]:
        return False
    is_only_way = around.form is Form.BLOCK or around.last is not around
    return around.form is Form.FUNCTION or (is_only_way and _ends_a_function(around.first))


def branches(code: Code, clues: Clues) -> Iterator[Edit]:
    """`if` for `else if` and back, and `if` for `while`."""
    for statement in (each for each in code.statements if each.form is Form.IF):
        first, place = statement.head.start, statement.siblings.index(statement)
        if statement.continues:
            yield edit(
                0.4,
                statement.first,
                replaced(code, first, "if") if code.is_python else cut(code, first, first + 1),
            )
            continue
        before = statement.siblings[place - 1] if place else None
        if before and before.form is Form.IF:
            start = before.first.span.start  # so that the edit is of both
            kept = code.source[code.starts[start] : code.starts[first]]
            yield edit(
                0.15,
                statement,
                replaced(code, range(start, first + 1), kept + ("elif" if code.is_python else "else if")),
            )
        if statement.last is statement and statement.body and not code.jumps(statement.body[-1]):
            yield edit(0.03, statement, replaced(code, first, "while"))
            body = lifted(
                code, statement.body[0], range(statement.body[0].span.start, statement.body[-1].span.stop)
            )
            yield edit(
                0.1,
                statement,
                replaced(code, statement.span, body.replace("\n", "\n" + margin_of(code, statement))),
            )


def surplus(code: Code, clues: Clues) -> Iterator[Edit]:
    brought_in = {variable.statement for variable in code.variables}
    for statement in code.steps:
        if not _is_movable(code, statement) or (statement in brought_in and statement.form is Form.SIMPLE):
            continue
        stops = any(map(code.jumps, (statement, *statement.body)))
        weight = 0.35 if stops else 0.15 if statement.form is Form.SIMPLE else 0.04
        yield edit(weight, statement, removed(code, statement))


def _is_movable(code: Code, statement: Statement) -> bool:
    is_needed = code.language == "java" and code.jumps(statement) and _ends_a_function(statement)
    is_short = sum(1 for _ in statement.descendants()) < _LONGEST_MOVED
    return is_short and not is_needed and (code.jumps(statement) or bool(code.expressions[statement]))


def misplaced(code: Code, clues: Clues) -> Iterator[Edit]:
    """The nearer a place is, the likelier: most such slips are one level of indentation."""
    for statement in (each for each in code.steps if _is_movable(code, each)):
        function, text = statement.function, lifted(code, statement)
        blocks = [each for each in (function, *function.descendants()) if function in (each, each.function)]
        own = {
            statement,
            *statement.descendants(),
            *statement.siblings[
                statement.siblings.index(statement) : statement.siblings.index(statement.last) + 1
            ],
        }
        for place in (place for block in blocks if block not in own for place in places_in(code, block)):
            if place.beside in own or not code.can_use(_needed(code, statement), place.token):
                continue
            if text.startswith(("continue", "break")) and not place.beside.loop:
                continue
            change, removal = inserted(code, place, text), removed(code, statement)
            if (weight := _nearness(code, statement, place)) and _apart(change, removal):
                is_local = code.declares(statement)
                if not is_local or (
                    place.beside.parent in statement.ancestors() and place.token < statement.span.start
                ):
                    yield edit(weight, statement.parent or statement, removal, change)


def _needed(code: Code, statement: Statement) -> range:
    """The part of a statement whose variables must exist already."""
    equals = code.find(statement.head, ("=",))
    is_new = any(each.statement is statement for each in code.variables)
    return range(equals, statement.head.stop) if equals and is_new else statement.head


def _apart(first: Change, second: Change) -> bool:
    return first.end <= second.start or second.end <= first.start


def _nearness(code: Code, statement: Statement, place: Place) -> float:
    here = place.beside.whole.stop if place.after else place.beside.span.start
    low, high = (here, statement.span.start) if here <= statement.span.start else (statement.whole.stop, here)
    passed = sum(low <= each.span.start < high for each in code.statements)
    ours, theirs = {*statement.ancestors()}, {*place.beside.ancestors()}
    levels = len(ours ^ theirs)
    if not passed:
        return 0.6 / levels if levels else 0
    is_next_door = place.beside in ours or (statement.parent in theirs and levels == 1)
    return (
        (0.3 if is_next_door else 0.25)
        / (passed if levels else passed**1.5) ** 0.7
        / max(levels, 1) ** 2
        / (1 if is_next_door or not levels else 3)
    )
