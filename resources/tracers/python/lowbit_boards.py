"""Recognises the values that hold the puzzle's clues, and reports the writes to them."""

from __future__ import annotations

import math
import re
import sys
from collections import Counter
from collections.abc import Iterator
from functools import cache
from types import FrameType
from typing import Any

from lowbit_trace import Trace

# Where a cell is stored: its container, and its index or key in that container.
Place = tuple[Any, Any]
Value = object

SEQUENCES = (list, tuple, str, bytearray)
MOST_BOARDS = 1000  # A solver that copies its board makes many. We forget the oldest ones.
MOST_MISSES = 300  # After the first board, we stop testing at a line that never has a new board.


def plain(value: Value) -> Value:
    """Turns an array of a library such as NumPy into lists."""
    is_array = type(value).__name__ in ("ndarray", "matrix", "array")
    return value.tolist() if is_array else value  # type: ignore[attr-defined]


def spellings(symbols: str) -> list[dict[object, int]]:
    """Returns the ways to write the digits: from 1 or as symbols, from 0, and as bits."""
    digits = list(enumerate(symbols, 1))
    return [
        {spelling: digit for digit, text in digits for spelling in (digit, text, ord(text))},
        {digit - 1: digit for digit, _ in digits},
        {1 << (digit - 1): digit for digit, _ in digits},
    ]


@cache
def reading_order(key: object) -> list[object]:
    """Sorts the keys of a map of cells by their numbers, so that (0, 2) comes before (0, 10)."""
    return [int(part) if part.isdecimal() else part for part in re.split(r"(\d+)", str(key))]


def arrangements(value: Value, size: int) -> Iterator[list[Place]]:
    """Yields the places of the cells, for each way in which the value could be a board."""
    value = plain(value)
    if isinstance(value, dict):
        if len(value) == size * size and len({type(key) for key in value}) == 1:
            keys = sorted(value, key=reading_order)
            yield [(value, key) for key in keys]
    elif isinstance(value, SEQUENCES):
        for first in (0, 1):
            rows = value[first : first + size]
            if len(rows) < size:
                return
            if all(isinstance(row, SEQUENCES) and len(row) >= first + size for row in rows):
                yield [(row, first + column) for row in rows for column in range(size)]
            elif len(value) >= first + size * size:
                yield [(value, first + cell) for cell in range(size * size)]


def digit_of(value: Value, digits: dict[object, int]) -> int:
    return digits.get(value, 0) if isinstance(value, (int, str, float)) else 0


def is_stored(container: Any, key: object, cells: dict[object, int]) -> bool:  # noqa: ANN401
    """Returns whether the key stands for a cell, and the container still has that key."""
    try:
        container[key]
        return key in cells
    except (LookupError, TypeError):
        return False


class Board:
    def __init__(
        self, number: int, value: Value, places: list[Place], digits: dict[object, int]
    ) -> None:
        self.number = number
        self.value = value  # While we hold the value, Python cannot give its id to another object.
        self.places = places
        self.digits = digits
        self.cells: list[int] = []
        self.cells = self.read()

    def read(self) -> list[int]:
        try:
            return [digit_of(container[key], self.digits) for container, key in self.places]
        except LookupError:  # The program has removed cells, so this is no longer a board.
            return self.cells


class Boards:
    def __init__(self, trace: Trace, clues: str) -> None:
        self._trace = trace
        self._size = math.isqrt(len(clues))
        # The index of a symbol is its digit. A value that is not in a spelling is a blank.
        self._symbols = ".ABCDEFGHIJKLMNOP" if self._size > 9 else ".123456789"
        self._spellings = spellings(self._symbols[1:])
        digits = map(self._symbols.index, clues)
        self._clues = [(cell, digit) for cell, digit in enumerate(digits) if digit]
        self._count = 0
        # The keys of these two are the ids of objects. For a container of cells, `_cells` says
        # which cell each of its keys stands for.
        self._boards: dict[int, Board] = {}
        self._cells: dict[int, tuple[Board, dict[object, int]]] = {}
        self._misses: Counter[int] = Counter()
        # The containers and keys that the running statement writes to, outermost first.
        self.held: list[Any] = []

    def hold(self, value: Value) -> Value:
        self.held.append(value)
        return value

    def wrote(self, frame: FrameType | None = None) -> None:
        """Runs after each statement that has assigned to an element or a field."""
        frame = frame or sys._getframe(1)
        held, self.held = self.held, []
        is_reported = False
        for container, key in zip(held, held[1:]):  # noqa: B905
            known = self._cells.get(id(container))
            if known and isinstance(key, (int, str, tuple)) and is_stored(container, key, known[1]):
                board, cell = known[0], known[1][key]
                self._report(board, cell, digit_of(container[key], board.digits), frame)
                is_reported = True
        if is_reported:
            return
        for value in held:
            changed = self._boards.get(id(value)) or self._cells.get(id(value), (None,))[0]
            if changed:
                self._compare(changed, frame)
                return
        if self._misses[frame.f_lineno] < MOST_MISSES:
            self._look_at(held, frame, frame.f_lineno)

    def enter(self, *arguments: Value) -> None:
        """Runs at the start of each function. A new board belongs to the line of the call."""
        frame = sys._getframe(1)
        site = -frame.f_code.co_firstlineno
        if self._misses[site] < MOST_MISSES:
            self._look_at(list(arguments), self._trace.own_frame(frame.f_back), site, frame)

    def _look_at(
        self,
        values: list[Value],
        frame: FrameType | None,
        site: int,
        callee: FrameType | None = None,
    ) -> None:
        if self._count == 0 and callee:
            # The board may be a field or a global variable that the solver never writes to.
            fields = getattr(values[0], "__dict__", {}) if values else {}
            values = [*values, *fields.values(), *callee.f_globals.values()]
        for value in values:
            board = None if id(value) in self._boards else self._recognise(value)
            if board:
                self._misses[site] = -MOST_BOARDS * MOST_MISSES
                self._remember(board)
                self._report_all(board, frame, callee)
                return
        if self._count > 0:
            self._misses[site] += 1

    def _recognise(self, value: Value) -> Board | None:
        for places in arrangements(value, self._size):
            container, key = places[0]
            kind = type(container[key])
            layouts = [places]
            if kind.__module__ == "__main__" and hasattr(container[key], "__dict__"):
                # Each cell is an object, and one of its fields may hold the digit.
                fields = [getattr(row[index], "__dict__", {}) for row, index in places]
                names = [name for name in fields[0] if all(name in one for one in fields)]
                layouts = [[(one, name) for one in fields] for name in names]
            for layout in layouts:
                for digits in self._spellings:
                    if self._holds_clues(layout, digits):
                        self._count += 1
                        return Board(self._count, value, layout, digits)
        return None

    def _holds_clues(self, places: list[Place], digits: dict[object, int]) -> bool:
        return all(
            digit_of(places[cell][0][places[cell][1]], digits) == clue for cell, clue in self._clues
        )

    def _remember(self, board: Board) -> None:
        if len(self._boards) >= MOST_BOARDS:
            oldest = self._boards.pop(next(iter(self._boards)))
            self._forget_cells(oldest)
        self._boards[id(board.value)] = board
        for cell, (container, key) in enumerate(board.places):
            if self._cells.get(id(container), (None,))[0] is not board:
                self._cells[id(container)] = board, {}
            self._cells[id(container)][1][key] = cell

    def _forget_cells(self, board: Board) -> None:
        for container, _ in board.places:
            if self._cells.get(id(container), (None,))[0] is board:
                del self._cells[id(container)]

    def _compare(self, board: Board, frame: FrameType) -> None:
        """Reports a write whose cell is not known, such as the replacement of a whole row."""
        if isinstance(board.places[0][0], SEQUENCES):
            found = arrangements(board.value, self._size)
            same_first = (places for places in found if places[0][1] == board.places[0][1])
            self._forget_cells(board)
            board.places = next(same_first, board.places)
            self._remember(board)
        cells = board.read()
        if cells != board.cells:
            board.cells = cells
            self._report_all(board, frame)

    def _report(self, board: Board, cell: int, digit: int, frame: FrameType) -> None:
        if digit or board.cells[cell]:
            board.cells[cell] = digit
            self._trace.board_event(frame, f"w {board.number} {frame.f_lineno} {cell} {digit}\n")

    def _report_all(
        self, board: Board, frame: FrameType | None, callee: FrameType | None = None
    ) -> None:
        cells = "".join(self._symbols[digit] for digit in board.cells)
        event = f"g {board.number} {frame.f_lineno if frame else 0} {cells}\n"
        self._trace.board_event(callee or frame, event)
