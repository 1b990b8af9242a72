"""Variables with a value for each cell: nested sequences, and sets and dicts whose keys are cells."""

from collections.abc import Sequence
from typing import Any

from pysolvers.watch.layout import OFF_BOARD, Layout
from pysolvers.watch.log import FILL, MOST_PLACES, READ, SHARE, TAKE, WRAP, WRITE, Log
from pysolvers.watch.recorder.drawn import Drawn
from pysolvers.watch.recorder.values import MUTABLE, SEQUENCES, brief, entry_text, numbers_in

Index = tuple[int, ...]
_NOTHING: Any = object()
_OF_ONE_KEY = ("store", "delete", "default", "add", "discard", "remove", "pop", "setdefault")


class _Layer(Drawn):
    def __init__(self, log: Log, number: int, layout: Layout, size: tuple[int, int]) -> None:
        super().__init__(log, number, layout, size)
        self.texts: dict[int, int] = {}  # by place
        self.plane = layout.others[0] if layout.others else None

    def place(self, index: Sequence[int] | None) -> int:
        cell = self.layout.cell(index, self.width, self.height)
        if index is None or cell == OFF_BOARD or self.plane is None:
            return cell
        place = index[self.plane] * self.width * self.height + cell
        self.lost |= not 0 <= place < MOST_PLACES
        return OFF_BOARD if self.lost else place

    def put(self, kind: int, place: int, value: Any) -> None:
        if place != OFF_BOARD:
            old, new = self.texts.get(place, 0), 0 if value is _NOTHING else self.log.text(brief(value, []))
            if kind == WRITE or old != new:
                self.log.add(self.number, kind, place, old, new)
                self.texts[place] = new


class Array(_Layer):
    kinds = SEQUENCES

    def __init__(self, log: Log, number: int, layout: Layout, size: tuple[int, int]) -> None:
        super().__init__(log, number, layout, size)
        # By identity: a part of the array, the indexes that have led to it, and the last that did.
        self.parts: dict[int, tuple[Any, set[Index]]] = {}
        self.last: dict[int, Index] = {}
        self.wrapped: dict[int, int] = {}  # the negative index among those
        self.planes = 0
        rows, columns = self.height + layout.first_row, self.width + layout.first_column
        flat = layout.row == layout.column
        self.ends = {layout.column: columns, layout.row: rows * (self.width + layout.spare) if flat else rows}

    def owns(self, container: Any) -> bool:
        return id(container) in self.parts

    def refresh(self, afresh: bool) -> None:
        self.parts, self.last, self.wrapped = {}, {}, {}
        self._scan(self.root, ())

    def _scan(self, part: Any, index: Index) -> None:
        whole = len(index) == self.layout.numbers
        if isinstance(part, MUTABLE if whole else SEQUENCES):
            self.parts.setdefault(id(part), (part, set()))[1].add(index)
        if whole:
            return self.put(FILL, self.place(index), part)
        size = len(part) if isinstance(part, SEQUENCES) else 0
        if len(index) == self.plane:
            self.planes = max(self.planes, size)
            self.lost |= self.planes * self.width * self.height > MOST_PLACES
        for at in range(0 if self.lost else self.ends.get(len(index), self.planes)):
            self._scan(part[at] if at < size else _NOTHING, (*index, at))
        return None

    def _indexes(self, container: Any) -> list[Index]:
        """Those that still lead to it: a row may have been replaced."""
        found = []
        for index in self.parts[id(container)][1]:
            part = self.root
            for at in index:
                part = part[at] if isinstance(part, SEQUENCES) and at < len(part) else None
            if part is container:
                found.append(index)
        return sorted(found)

    def _reach(self, container: Any, key: Any, meant: bool) -> tuple[Index | None, int]:
        """The index that the program has just used, if that can be told, and a negative number in it or 0."""
        index = self.last.get(id(container))
        if index is None and len(indexes := self._indexes(container)) == 1:
            index = indexes[0]
        if index is None or len(index) == self.layout.numbers or not isinstance(key, int):
            return None, 0
        wraps = key < 0 and not meant and len(index) != self.plane
        return (*index, key % len(container)), key if wraps else self.wrapped.pop(id(container), 0)

    def read(self, container: Any, key: Any, meant: bool) -> None:
        index, wrapped = self._reach(container, key, meant)
        if index is None:
            return
        self.last.pop(id(container), None)
        if len(index) < self.layout.numbers:
            part = container[key]
            self.last[id(part)], self.wrapped[id(part)] = index, wrapped
        elif (place := self.place(index)) != OFF_BOARD:
            self.log.add(self.number, READ, place)
            self._tell_of_wrap(place, wrapped)

    def _tell_of_wrap(self, place: int, wrapped: int) -> None:
        if wrapped and place != OFF_BOARD:
            self.log.add(self.number, WRAP, place, 0, self.log.text(str(wrapped)))

    def change(self, container: Any, how: str, arguments: tuple[Any, ...], meant: bool) -> None:
        indexes, depth = self._indexes(container), self.layout.numbers
        key = arguments[0] if how == "store" else -1
        if not indexes or len(indexes[0]) == depth:  # a cell's own list
            for index in indexes:
                self.put(WRITE, self.place(index), container)
        elif how not in ("store", "append") or not isinstance(key, int):
            for index in indexes:
                self._scan(container, index)
        elif how == "append" or len(indexes[0]) + 1 < depth:
            if len(indexes[0]) == self.plane:
                self.planes = max(self.planes, len(container))
            for index in indexes:
                self._scan(container[key], (*index, key % len(container)))
        else:
            self._write(container, key, meant, indexes)

    def _write(self, row: Any, key: int, meant: bool, indexes: list[Index]) -> None:
        named, wrapped = self._reach(row, key, meant)
        self.last.pop(id(row), None)
        wholes = sorted(((*index, key % len(row)) for index in indexes), key=lambda whole: whole != named)
        places = [place for place in map(self.place, wholes) if place != OFF_BOARD]
        for place in places:
            self.put(WRITE, place, row[key])
        if isinstance(row[key], MUTABLE):
            self.parts.setdefault(id(row[key]), (row[key], set()))[1].update(wholes)
        if len(places) > 1:
            self.log.add(self.number, SHARE, places[0], 0, self.log.text(str(len(places))))
        self._tell_of_wrap(self.place(named), wrapped)


class Keys(_Layer):
    kinds = (set, frozenset, dict)

    def __init__(self, log: Log, number: int, layout: Layout, size: tuple[int, int]) -> None:
        super().__init__(log, number, layout, size)
        self.keys: dict[int, Any] = {}  # of the values that can change, by their identities

    def owns(self, container: Any) -> bool:
        return container is self.root or id(container) in self.keys

    def _value(self, key: Any) -> Any:
        if key not in self.root:
            return _NOTHING
        value = self.root[key] if isinstance(self.root, dict) else True
        if isinstance(value, MUTABLE):
            self.keys[id(value)] = key
        return value

    def refresh(self, afresh: bool) -> None:
        self.keys = {}
        values = {self.place(numbers_in(key)): self._value(key) for key in self.root or ()}
        kind = FILL if afresh else WRITE
        for place in [
            place for place, text in self.texts.items() if text and (afresh or place not in values)
        ]:
            self.put(kind, place, _NOTHING)
        for place in sorted(values):
            if self.texts.get(place) != self.log.text(brief(values[place], [])):
                self.put(kind, place, values[place])

    def change(self, container: Any, how: str, arguments: tuple[Any, ...], meant: bool) -> None:
        if container is not self.root:
            key = self.keys[id(container)]
        elif how in _OF_ONE_KEY and arguments:
            key = arguments[0]
        else:
            return self.refresh(afresh=False)
        return self.put(FILL if how == "default" else WRITE, self.place(numbers_in(key)), self._value(key))

    def read(self, container: Any, key: Any, meant: bool) -> None:
        if container is self.root and (place := self.place(numbers_in(key))) != OFF_BOARD:
            self.log.add(self.number, READ, place)

    def take(self, entry: Any) -> None:
        cell = self.layout.cell(numbers_in(entry), self.width, self.height)
        self.log.add(self.number, TAKE, 0, cell, self.log.text(entry_text(entry)))
