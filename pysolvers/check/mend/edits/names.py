"""A wrong variable, two that are swapped, or the wrong cell."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import combinations, pairwise

from pysolvers.check.mend.edits.edit import Change, Clues, Edit, edit, replaced
from pysolvers.check.mend.syntax.code import Code, Use
from pysolvers.check.mend.syntax.expressions import joined_by, subscripts
from pysolvers.check.mend.syntax.statements import Form, Statement
from pysolvers.check.mend.syntax.tokens import Span
from pysolvers.check.mend.syntax.variables import NUMBER, Kind

Pair = tuple[Statement, Span, Span]


def pairs(code: Code) -> list[Pair]:
    """Values that stand side by side, as subscripts or in a list: most are a row and a column."""
    found: list[Pair] = []
    for use in code.uses:
        found += [(use.statement, *pair) for pair in pairwise(subscripts(code, use.span.start))]
    for statement, node in code.nodes():
        if joined_by(code, node, (",",)) or (joined_by(code, node, (">>",)) and not code.is_python) or (not node.operators and code.word(node.span.start) == "new"):
            found += [(statement, a.span, b.span) for a, b in pairwise(node.parts)]
    return [
        (s, a, b)
        for s, a, b in found
        if code.names_in(a) and code.names_in(b) and code.text(a) != code.text(b)
    ]


class _Likeness:
    """How easily one value is written for another."""

    def __init__(self, code: Code) -> None:
        self.code = code
        self.partners = {frozenset(map(code.text, pair[1:])) for pair in pairs(code)}
        for _, together in _grouped(code):
            self.partners |= {frozenset(pair) for pair in pairwise(together)}
        self.settings: dict[str, set[str]] = defaultdict(set)
        for use in code.uses:
            self.settings[code.text(use.span)] |= self._setting(use.span)
        read = Counter(use.variable.at for use in code.uses if code.word(use.span.stop) != "=")
        self.unread = {
            each.name for each in code.variables if read[each.at] <= code.is_python * (not each.value)
        }
        self._known: dict[tuple[str, str], float] = {}

    def _setting(self, span: Span) -> set[str]:
        word = self.code.word
        before, after = word(span.start - 1), word(span.stop)
        return {
            f"{before} _ {after}",
            f"{word(span.start - 2)} {before} _",
            f"_ {after} {word(span.stop + 1)}",
        }

    def of(self, old: str, new: str) -> float:
        if (old, new) not in self._known:
            ours, theirs = self.settings[old], self.settings[new]
            alike = len(ours & theirs) / (min(len(ours), len(theirs)) + 1)
            spelt = SequenceMatcher(None, old, new).ratio()
            self._known[old, new] = (
                0.06 + 0.4 * alike + 0.9 * spelt**2 + 0.6 * (frozenset((old, new)) in self.partners)
            ) + 1.5 * (new in self.unread)
        return self._known[old, new]


def _grouped(code: Code) -> Iterator[tuple[Statement, list[str]]]:
    """The variables that each statement brings in; and those of a loop with those of the loop around it."""
    brought: dict[Statement, list[str]] = defaultdict(list)
    for variable in code.variables:
        brought[variable.statement].append(variable.name)
    for statement, names in [*brought.items()]:
        place = statement.siblings.index(statement)
        near = statement.siblings[place - 1] if place and statement.form is Form.SIMPLE else statement.parent
        yield (
            statement,
            [*(brought.get(near, [])[-1:] if near and near.form is statement.form else []), *names],
        )


def wrong_values(code: Code, clues: Clues) -> Iterator[Edit]:
    likeness = _Likeness(code)
    compound: dict[Statement, dict[str, Use]] = defaultdict(dict)  # by function
    for use in code.uses:
        if len(use.span) > 1:
            compound[use.statement.function].setdefault(code.text(use.span), use)
    for use in code.uses:
        statement, span, at = use.statement, use.span, use.span.start
        if use.variable.at == at or use.variable.kind.base == "function":
            continue
        old, kind, visible = code.text(span), code.kind_of(use), code.visible(at)
        share = 0.3 * _share(code, use)
        for name, variable in visible.items():
            if variable.statement is statement and statement.form is Form.SIMPLE:
                continue
            if len(span) > 1 and variable.kind == use.variable.kind and name != use.variable.name:
                yield edit(share * likeness.of(use.variable.name, name), statement, replaced(code, at, name))
            if _fits(code, variable.kind, kind) and name != old:
                yield edit(share * likeness.of(old, name), statement, replaced(code, span, name))
        for text, other in compound[statement.function].items():
            if text != old and _fits(code, code.kind_of(other), kind) and code.can_use(other.span, at):
                is_field = "[" not in text or (len(other.span) == 4 and other.variable is use.variable)
                weight = share * likeness.of(old, text) * (1 if is_field else 0.25)
                yield edit(weight, statement, replaced(code, span, text))
        if kind == NUMBER and len(span) == 1 and code.word(span.stop) not in ("=", "++", "+=", "--"):
            yield from (edit(share / 10, statement, replaced(code, span, number)) for number in "01")
        if code.word(span.stop - 1) == "]" and "sizeof" in code.text(statement.head):
            yield edit(1, statement, replaced(code, span, use.variable.name))
    yield from _wrong_fields(code)


def _share(code: Code, use: Use) -> float:
    """A loop's own counter is seldom wrong in the loop's head, but then it is often so."""
    in_own_loop = use.variable.statement is use.statement and use.statement.form is Form.LOOP
    return 0.2 if in_own_loop or use.variable.kind.base not in ("int", "bool", "char") else 1


def _fits(code: Code, new: Kind, old: Kind) -> bool:
    return new == old or (
        code.language != "java"
        and (new.depth, old.depth) == (0, 0)
        and {new.base, old.base} <= {"int", "char"}
    )


def _wrong_fields(code: Code) -> Iterator[Edit]:
    fields = [(s, i) for s, i in code.indexes() if code.word(i - 1) == "." and code.word(i + 1) != "("]
    ours = {each.name for each in code.variables} | {"first", "second"}
    names = {code.words[i] for _, i in fields if code.words[i] in ours or len(code.words[i]) == 1}
    for statement, index in fields:
        if code.words[index] in names:
            others = sorted(names - {code.words[index]})
            yield from (edit(0.3 / len(others), statement, replaced(code, index, each)) for each in others)


def wrong_cells(code: Code, clues: Clues) -> Iterator[Edit]:
    """Both of a pair at once: in the other order, or another pair's."""
    found = pairs(code)
    known = {(statement.function, code.text(a), code.text(b)): (a, b) for statement, a, b in found}
    for statement, first, second in found:
        old = code.text(first), code.text(second)
        is_read = re.search(r"input|cin|split|scanf", code.text(statement.head))
        yield edit(
            1.2 if is_read else 0.3, statement, replaced(code, first, old[1]), replaced(code, second, old[0])
        )
        for (function, *new), spans in known.items():
            is_apart = not {*old} & {*new} and function is statement.function and not is_read
            if is_apart and all(code.can_use(span, first.start) for span in spans):
                changes = replaced(code, first, new[0]), replaced(code, second, new[1])
                yield edit(
                    0.02 + 0.25 * SequenceMatcher(None, "".join(old), "".join(new)).ratio(),
                    statement,
                    *changes,
                )


def exchanged(code: Code, clues: Clues) -> Iterator[Edit]:
    """Two names change places throughout a statement, or two neighbouring ones."""
    partners = _Likeness(code).partners
    runs = [(each,) for each in code.statements]
    runs += [pair for pair in pairwise(code.statements) if pair[0].form is pair[1].form]
    for run in runs:
        uses = [use for use in code.uses if use.statement in run and len(use.span) == 1]
        declared = [each.at for statement in run for each in code.declarations[statement] if each.value]
        indexes = [use.span.start for use in uses]
        for a, b in combinations(sorted({code.words[index] for index in indexes}), 2):
            if frozenset((a, b)) in partners:
                yield edit(0.4 / len(run), run[0], *_exchange(code, indexes, a, b))
        if len(run) == 2 and len(declared) == 2 and code.text(run[0].head).count("(") > 0:
            yield edit(0.3, run[0], *_exchange(code, declared, *(code.words[index] for index in declared)))


def _exchange(code: Code, indexes: list[int], a: str, b: str) -> Iterator[Change]:
    other = {a: b, b: a}
    return (replaced(code, i, other[code.words[i]]) for i in indexes if code.words[i] in other)
