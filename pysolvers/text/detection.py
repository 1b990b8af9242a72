"""Which puzzle a text is. docs/formats.md has the rules."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from pysolvers.core.errors import InputError, Note, quote
from pysolvers.text.cases import Cases
from pysolvers.text.dialect import Fit, Puzzles, Readable
from pysolvers.text.readings import Input, Reading
from pysolvers.text.source import Line, Source

# Looking for another puzzle that reads a text means reading it again, so only short ones get that.
_SECOND_OPINION_BELOW = 200_000


class Wanted(NamedTuple):
    """What is known of a text's puzzle beforehand."""

    named: Readable | None = None  # binding
    on_screen: str | None = None  # given by the page alone


def read_input(text: str, puzzles: Puzzles, wanted: Wanted, first_line: int = 1) -> Cases:
    """Read one decoded input."""
    given = Input(text, first_line)
    if wanted.named:
        return _read_tolerantly(given, [wanted.named], puzzles, named=True)
    if wanted.on_screen:
        return _read_in_the_page(given, puzzles, puzzles[wanted.on_screen])
    fitting = _fitting(given, [each for each in puzzles.values() if not each.guessed])
    try:
        cases = _guess(given, puzzles)
    except InputError as refusal:
        if not fitting:
            raise _with_near_misses(refusal, given, puzzles) from None
        return _the_only(given, fitting)
    if not fitting:
        return cases
    others = [each.puzzle for each in fitting]
    note = Note("note.also_fits", puzzle=cases.puzzle)
    notes = [each for each in cases.notes if each.code != "note.guessed"]
    return replace(cases, notes=[*notes, note], readable_as=cases.readable_as + others)


def _read_in_the_page(given: Input, puzzles: Puzzles, on_screen: Readable) -> Cases:
    alike = [puzzle for puzzle in puzzles.values() if given.begins_like(puzzle)]
    if len(given.text) >= _SECOND_OPINION_BELOW and len(alike) == 1 and alike[0].guessed:
        alike = []  # the guess will find it, without writing so long a text again
    if fitting := _fitting(given, [each for each in alike if each is on_screen]) or _fitting(given, alike):
        return _the_only(given, fitting)
    try:
        cases = _guess(given, puzzles)
    except InputError as refusal:
        error = _with_near_misses(refusal, given, puzzles)
        error.readable_as += _that_read(given, [on_screen], but=[error.read_as, *error.readable_as])
        raise error from None
    also = _that_read(given, [on_screen], but=[cases.puzzle, *cases.readable_as])
    guessed = Note("note.guessed", puzzle=cases.puzzle)
    said = not also or any(note.code == guessed.code for note in cases.notes)
    return replace(cases, notes=cases.notes + [guessed] * (not said), readable_as=cases.readable_as + also)


def _fitting(given: Input, puzzles: list[Readable]) -> list[Cases]:
    """The text as each of these puzzles whose judge would write it so."""
    return [cases for puzzle in puzzles if (cases := given.as_the_judge_writes(puzzle))]


def _the_only(given: Input, fitting: list[Cases]) -> Cases:
    if len(fitting) == 1:
        return fitting[0]
    error = _at_the_top(given.opened(), Note("error.ambiguous"))
    error.readable_as = [cases.puzzle for cases in fitting]
    raise error


def _with_near_misses(refusal: InputError, given: Input, puzzles: Puzzles) -> InputError:
    """The refusal, naming also the puzzles that are never guessed but whose inputs begin like this one.

    If one of them reads further before it meets a fault, and no guessed puzzle reads further still,
    that is the likelier fault.
    """
    alike = (each for each in puzzles.values() if not each.guessed and given.begins_like(each))
    faults = {each.name: _fault(given, each) for each in alike}
    near = {name: fault for name, fault in faults.items() if not _is_of_the_guess(fault, refusal, puzzles)}
    names = [*refusal.readable_as, *near]
    furthest = max([refusal, *filter(None, near.values())], key=_reach)
    rivals = (_fault(given, each) for each in puzzles.values() if each.guessed)
    if furthest is not refusal and all(fault and _reach(fault) <= _reach(furthest) for fault in rivals):
        refusal = furthest
    refusal.readable_as = names
    return refusal


def _is_of_the_guess(fault: InputError | None, refusal: InputError, puzzles: Puzzles) -> bool:
    """Whether another puzzle stumbles on a cell that marks the guessed one. A digit marks none."""
    if not (fault and refusal.read_as and fault.cause.code == "error.unknown_cell"):
        return False
    cell = str(fault.cause.values["cell"])
    return not cell.isdigit() and any(
        cell in dialect.letters for dialect in puzzles[refusal.read_as].dialects
    )


def _fault(given: Input, puzzle: Readable) -> InputError | None:
    try:
        _read_tolerantly(given, [puzzle], {}, named=True)
    except InputError as error:
        return error
    return None


def _reach(error: InputError) -> int:
    return error.line or 0


def _guess(given: Input, puzzles: Puzzles) -> Cases:
    return _read_tolerantly(given, [each for each in puzzles.values() if each.guessed], puzzles, named=False)


def _read_tolerantly(given: Input, candidates: list[Readable], puzzles: Puzzles, *, named: bool) -> Cases:
    readings = given.best_readings(candidates)
    best, rivals = readings[0], list(dict.fromkeys(reading.puzzle.name for reading in readings))

    def others() -> list[str]:
        return _that_read(given, [each for each in puzzles.values() if each.guessed], but=rivals)

    top = _column_numbers(best.source)
    its_fault = top and best.source.error(Note("error.column_numbers"), top.offset(0))
    if len(rivals) > 1:
        error = its_fault or _undecided(best)
        error.readable_as = rivals
        raise error
    try:
        cases = best.read()
    except InputError as refusal:
        error = its_fault or refusal
        error.read_as, error.readable_as = best.puzzle.name, others() if best.puzzle.guessed else []
        raise error from None
    if top:
        cases.notes.append(Note("note.column_numbers", line=best.source.number_of(top)))
    if not named and best.is_a_guess:
        cases.notes.append(Note("note.guessed", puzzle=best.puzzle.name))
        return replace(cases, readable_as=others())
    return cases


def _that_read(given: Input, puzzles: list[Readable], but: Sequence[str | None]) -> list[str]:
    names = []
    for puzzle in puzzles if len(given.text) < _SECOND_OPINION_BELOW else ():
        with suppress(InputError):
            if puzzle.name not in but:
                names.append(given.best_readings([puzzle])[0].read().puzzle)
    return names


def _column_numbers(source: Source) -> Line | None:
    """The first line, if it counts up from 0 as the top of a saved data frame does."""
    line = source.peek()
    counts_up = line and len(line.words) > 2 and all(word == str(at) for at, word in enumerate(line.words))
    return line if counts_up else None


def _undecided(reading: Reading) -> InputError:
    line = reading.source.peek()
    if line and reading.fit is Fit.NONE:
        return _at_the_top(reading.source, Note("error.unrecognised", text=quote(line.text.strip())))
    return _at_the_top(reading.source, Note("error.ambiguous"))


def _at_the_top(source: Source, cause: Note) -> InputError:
    line = source.peek()
    assert line is not None, "an empty text has no readings"
    return source.error(cause, line.offset(0))
