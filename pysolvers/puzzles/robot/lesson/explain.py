"""The steps that explain a room: the floods, the orders, then the walk."""

from bisect import insort
from functools import partial
from itertools import accumulate, pairwise

from pysolvers.contract.teaching import Method, Narrator, Story
from pysolvers.core.errors import InputError, Note
from pysolvers.core.geometry import position
from pysolvers.core.trace import Trace
from pysolvers.puzzles.robot.board import DIRT, FURNITURE, Room
from pysolvers.puzzles.robot.lesson import cost, textbook
from pysolvers.puzzles.robot.paths import flood, shortest_path
from pysolvers.puzzles.robot.result import RobotResult

LISTED_ORDERS = 24  # all the orders of four dirt
Order = tuple[int, ...]


def _admit(limit: int, room: Room) -> None:
    if (dirt := room.cells.count(DIRT)) > limit:
        raise InputError(Note("error.too_much_for_method", found=dirt, limit=limit))


METHODS: dict[str, Method[Room, RobotResult]] = {
    "orders": Method(
        textbook.orders,
        1_200_000,
        cost.of_orders,
        admit=partial(_admit, 10),
        suits=lambda room: len(room.spots) <= 9,
    ),
    "subsets": Method(textbook.subsets, 320_000, cost.of_subsets, admit=partial(_admit, 18)),
}


class RobotNarrator(Narrator[Room, RobotResult]):
    def __init__(self, board: Room, trace: Trace) -> None:
        super().__init__(board, trace)
        self.table: list[list[int]] = []
        self.spot_at = {cell: spot for spot, cell in enumerate(board.spots)}
        self.distance = 0  # of the ring that the flood is on
        self.ring: list[int] = []
        self.tried = 0
        self.best: list[tuple[int, Order]] = []  # the shortest orders, sorted
        self.shown: list[tuple[int, Order]] = []  # the orders that have a step of their own
        trace.step("robot.start", count=len(board.spots) - 1)

    def visit(self, tile: int, distance: int, neighbours: int) -> None:
        if distance > self.distance:
            self._end_ring()
        self.distance = distance
        self.ring.append(tile)
        self.trace.look(tile, 1 + neighbours)

    def _end_ring(self) -> None:
        values = {"origin": len(self.table), "distance": self.distance}
        found = [self.spot_at[tile] for tile in self.ring if tile in self.spot_at]
        if not self.distance:
            self.trace.step("robot.flood_starts", **values)
        elif len(found) == 1:
            self.trace.step("robot.flood_finds", **values, spot=found[0])
        elif found:
            self.trace.step("robot.flood_finds_many", **values, count=len(found))
        else:
            self.trace.step("robot.flood", **values, count=len(self.ring))
        self.ring, self.distance = [], 0

    def row(self, distances: list[int]) -> None:
        self._end_ring()
        self.table.append(distances)

    def cut_off(self) -> None:
        """Told by `close`, which has the same to say when the budget ends the floods."""

    def order(self, order: Order, length: int) -> None:
        self.trace.work += len(order)
        self.tried += 1
        improves = not self.best or length < self.best[0][0]
        if order and (improves or len(order) <= 4):
            values = {"tried": self.tried, "length": length, "shown": len(self.shown)}
            if improves:
                self.trace.step("robot.order_best", **values)
            else:
                self.trace.step("robot.order", **values, best=self.best[0][0])
            self.shown.append((length, order))
        self.ending(order, length)

    def extend(self, choices: int) -> None:
        self.trace.work += choices

    def layer(self, cleaned: int, routes: int) -> None:
        self.trace.step("robot.layer", cleaned=cleaned, count=routes)

    def ending(self, order: Order, length: int) -> None:
        if len(self.best) < LISTED_ORDERS or length < self.best[-1][0]:
            insort(self.best, (length, order))
            del self.best[LISTED_ORDERS:]

    def done(self) -> None:
        if self.best[0][1]:
            self.trace.step("robot.chosen", count=self.best[0][0])

    def result(self, *, proven: bool) -> RobotResult | None:
        if not self.best:
            return RobotResult(-1, True, -1, [], self.table, self.board) if proven else None
        length, order = self.best[0]
        bound = length if proven else max(self.table[0])
        return RobotResult(length, proven, bound, list(order), self.table, self.board)

    def close(self, solved: RobotResult) -> RobotResult:
        """The robot walks the method's own best order, or the solver's if the method was stopped."""
        trace, stopped = self.trace, self.trace.answer is None
        shown = solved if stopped else self.result(proven=True) or solved
        walked = (shown.answer, tuple(shown.order))
        others = [route for route in self.best if route != walked]
        listed = sorted([walked, *others], key=lambda route: route[0])[:LISTED_ORDERS] if shown.order else []
        trace.layers |= shown.layers()
        trace.facts |= {"orders": listed, "shown": self.shown, "contrast": cost.contrast(shown)}
        self._walk(shown)
        if shown.answer < 0:
            trace.step("robot.cut_off", count=len(shown.unreachable))
        if stopped and shown.proven:
            trace.step("robot.end_stopped", count=shown.answer)
        elif stopped:
            trace.step("robot.end_stopped_unproven", count=shown.answer, bound=shown.lower_bound)
        elif shown.answer >= 0:
            trace.step("robot.end", count=shown.answer)
        return shown

    def _walk(self, shown: RobotResult) -> None:
        """Where orders tie, the way to one dirt may cross another that the order has later."""
        tiles, total = self.trace.layers["walk"], len(shown.order)
        legs = (shown.distances[a][b] for a, b in pairwise((0, *shown.order)))
        start, left = 0, set(shown.order)
        for goal, arrival in zip(shown.order, accumulate(legs), strict=True):
            for move in range(start + 1, arrival + 1):
                if (spot := self.spot_at.get(tiles[move], 0)) in left:
                    left.remove(spot)
                    self.trace.step(
                        "robot.clean", move=move, spot=spot, cleaned=total - len(left), total=total
                    )
                elif move == arrival:
                    self.trace.step("robot.clean_already", move=move, spot=goal)
                else:
                    self.trace.step("robot.walk", move=move, spot=goal)
            start = arrival


def story(room: Room, solved: RobotResult, cell: int, origin: int | None) -> Story:
    """How far a tile is from the start, or from another origin, and when the route passes it."""
    if room.cells[cell] == FURNITURE:
        return Story([Note("robot.story_furniture")])
    path = shortest_path(room, room.spots[0] if origin is None else origin, cell)
    if not path:
        return Story([Note("robot.story_cut_off")], list(flood(room, cell)))
    if origin is not None:
        return Story([Note("robot.story_leg", count=len(path) - 1, **position(origin, room.width))], path)
    notes = [Note("robot.story_distance", count=len(path) - 1) if path[1:] else Note("robot.story_start")]
    here = divmod(cell, room.width)
    moves = [move for move, tile in enumerate(solved.path) if tile == here and move]
    if moves and room.cells[cell] == DIRT:
        notes.append(Note("robot.story_cleaned", move=moves.pop(0)))
    if moves:
        notes.append(Note("robot.story_passed", moves=", ".join(map(str, moves))))
    return Story(notes, path)
