"""Writes the detailed events: every line that runs, the variables that it changes, and its reads.

Python's `sys.settrace` tells us of each line, call and return. Comparing all objects after every
line would be slow, so we compare only the objects that the line has passed to a hook.
"""

from __future__ import annotations

import sys
from collections import deque
from collections.abc import Callable
from itertools import chain, islice
from types import FrameType, ModuleType
from typing import Any
from urllib.parse import quote

from lowbit_boards import Boards, Value, plain
from lowbit_trace import Trace

# A flat board of 16 by 16 must fit, even with a spare row and column.
MOST_ELEMENTS = 300
MOST_DEPTH = 5
LONGEST_TEXT = 300
LISTS = (list, tuple, deque, bytearray)

Tracer = Callable[[FrameType, str, Any], Any]


def contents_of(value: Value) -> tuple[str, list[Value]] | None:
    """Returns the kind of an object, and the words of its `o` event before they are encoded."""
    value = plain(value)
    if isinstance(value, LISTS):
        return "list", list(islice(value, MOST_ELEMENTS))
    if isinstance(value, (set, frozenset)):
        return "set", list(islice(value, MOST_ELEMENTS))
    if isinstance(value, dict):
        return "map", list(chain.from_iterable(islice(value.items(), MOST_ELEMENTS)))
    if type(value).__module__ == "__main__" and hasattr(value, "__dict__"):
        return "record", list(chain.from_iterable(vars(value).items()))
    return None


def is_shown(name: str, value: Value) -> bool:
    """Functions, classes and modules are not the solver's data."""
    return not (
        name.startswith("__")
        or callable(value)
        or isinstance(value, ModuleType)
        or type(value).__module__ in ("typing", "__future__")
    )


class Details:
    def __init__(self, trace: Trace, boards: Boards, most_lines: int) -> None:
        self._trace = trace
        self._boards = boards
        self._lines_left = most_lines
        self._is_on = False
        # For the id of each reported object: the object, its number, and its last `o` event.
        self._objects: dict[int, tuple[Value, int, str]] = {}
        self._touched: list[Value] = []
        self._locals: list[dict[str, Value]] = []  # The last reported values, for each open call.
        self._globals: dict[str, Value] = {}

    def begin(self) -> None:
        self._is_on = True
        frames = list(self._trace.calls)
        self._trace.forget_calls()
        for frame in frames:
            self._open(frame)
            frame.f_trace = self._on_event
        sys.settrace(self._on_call)

    def wrote(self) -> None:
        if self._is_on:
            self._touched += self._boards.held
        self._boards.wrote(sys._getframe(1))

    def read(self, container: Any, key: Any) -> Value:  # noqa: ANN401
        value: Value = container[key]
        if self._is_on and id(container) in self._objects:
            number = self._objects[id(container)][1]
            keys = [key]
            if isinstance(container, LISTS):
                indexes = range(len(container))[key]
                keys = list(indexes) if isinstance(indexes, range) else [indexes]
            elif type(container) is not dict:
                self._touched.append(container)  # A read adds a key to a defaultdict.
            for one in keys:
                self._trace.write(f"a {number} {self._encode_key(one)}\n")
        return value

    def use(self, value: Value) -> Value:
        if self._is_on and id(value) in self._objects:
            self._touched.append(value)
            self._trace.write(f"a {self._objects[id(value)][1]}\n")
        return value

    def _on_call(self, frame: FrameType, _event: str, _argument: Value) -> Tracer | None:
        if not self._trace.is_own(frame):
            return None
        if self._trace.calls:
            self._report_changes(self._trace.calls[-1], keep_touched=True)
        self._open(frame)
        return self._on_event

    def _on_event(self, frame: FrameType, event: str, argument: Value) -> Tracer:
        if not self._trace.calls or self._trace.calls[-1] is not frame:
            return self._on_event
        self._report_changes(frame)
        if event == "line":
            self._lines_left -= 1
            if self._lines_left < 0:
                self._trace.stop(frame, "lines")
            self._trace.write(f"l {frame.f_lineno}\n")
        elif event == "return":
            self._locals.pop()
            self._trace.close_call(self._encode(argument))
        elif event == "exception":
            self._trace.write(f"l {frame.f_lineno}\n")
        return self._on_event

    def _open(self, frame: FrameType) -> None:
        self._trace.open_call(frame)
        self._locals.append({})
        self._report_changes(frame, keep_touched=True)

    def _report_changes(self, frame: FrameType, keep_touched: bool = False) -> None:
        for value in self._touched:
            if id(value) in self._objects:
                self._report_object(value, 0)
        if not keep_touched:
            self._touched.clear()
        self._report_variables("G", frame.f_globals, self._globals)
        if frame.f_locals is not frame.f_globals:
            self._report_variables("v", frame.f_locals, self._locals[-1])

    def _report_variables(self, letter: str, now: dict[str, Value], last: dict[str, Value]) -> None:
        for name, value in now.items():
            if last.get(name, last) is not value:
                last[name] = value
                if is_shown(name, value):
                    self._trace.write(f"{letter} {quote(name)} {self._encode(value)}\n")

    def _encode_key(self, key: Value) -> str:
        return "?" + quote(str(key)) if isinstance(key, tuple) else self._encode(key, MOST_DEPTH)

    def _encode(self, value: Value, depth: int = 0) -> str:
        if value is None:
            return "null"
        if isinstance(value, bool):
            return "true" if value else "false"
        if isinstance(value, int) and abs(value) < 1 << 63:
            return str(int(value))
        if isinstance(value, str):
            return "'" + quote(value[:LONGEST_TEXT], errors="replace")
        if id(value) in self._objects or (depth < MOST_DEPTH and contents_of(value)):
            return f"@{self._number_of(value, depth)}"
        is_number = isinstance(value, (int, float)) or type(value).__module__ == "numpy"
        return "?" + quote(str(value)[:LONGEST_TEXT] if is_number else type(value).__name__)

    def _number_of(self, value: Value, depth: int) -> int:
        if id(value) not in self._objects:
            self._objects[id(value)] = value, len(self._objects) + 1, ""
            self._report_object(value, depth)
        return self._objects[id(value)][1]

    def _report_object(self, value: Value, depth: int) -> None:
        kind, parts = contents_of(value) or ("list", [])
        words = [kind]
        for index, part in enumerate(parts):
            if kind == "record" and index % 2 == 0:
                words.append(quote(str(part)))
            elif kind == "set" or (kind == "map" and index % 2 == 0):
                words.append(self._encode_key(part))
            else:
                words.append(self._encode(part, depth + 1))
        _, number, last = self._objects[id(value)]
        event = f"o {number} {' '.join(words)}\n"
        if event != last:
            self._objects[id(value)] = value, number, event
            self._trace.write(event)
