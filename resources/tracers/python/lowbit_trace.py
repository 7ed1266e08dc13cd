"""Writes the events of a trace, and keeps track of which calls the trace has reported."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable
from types import FrameType
from urllib.parse import quote

COMPREHENSIONS = {"<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>"}


class Trace:
    def __init__(self, path: str, source: str, most_writes: int) -> None:
        self._file = open(path, "w", encoding="utf-8", newline="\n")  # noqa: SIM115
        self.write = self._file.write
        self._source = source
        self._most_writes = most_writes
        self._writes = 0
        self._waiting: tuple[int, Callable[[], None]] | None = None
        self._has_crashed = False
        # The calls that the trace has reported and not yet ended, outermost first.
        self.calls: list[FrameType] = []
        self._depths: dict[FrameType, int] = {}

    def is_own(self, frame: FrameType) -> bool:
        """Returns whether the frame is a call of one of the learner's functions."""
        code = frame.f_code
        return code.co_filename == self._source and code.co_name not in COMPREHENSIONS

    def own_frame(self, frame: FrameType | None) -> FrameType | None:
        """Returns this frame or its nearest caller that runs the learner's code."""
        while frame and not self.is_own(frame):
            frame = frame.f_back
        return frame

    def call_at(self, writes: int, action: Callable[[], None]) -> None:
        """Calls `action` as soon as this many board events have been written."""
        if writes == 0:
            action()
        else:
            self._waiting = writes, action

    def open_call(self, frame: FrameType) -> None:
        caller = self.own_frame(frame.f_back)
        self.write(f"c {caller.f_lineno if caller else 0} {quote(frame.f_code.co_name)}\n")
        self.calls.append(frame)
        self._depths[frame] = len(self.calls)

    def close_call(self, value: str = "?") -> None:
        # A frame that has ended still knows the line at which it returned.
        frame = self.calls.pop()
        del self._depths[frame]
        self.write(f"r {frame.f_lineno} {value}\n")

    def forget_calls(self) -> None:
        self.calls.clear()
        self._depths.clear()
        self.write("R\n")

    def move_to(self, frame: FrameType | None) -> None:
        """Writes the returns and the calls that lead from the last event to this frame."""
        new = []
        while frame and frame not in self._depths:
            if self.is_own(frame):
                new.append(frame)
            frame = frame.f_back
        depth = self._depths[frame] if frame else 0
        while len(self.calls) > depth:
            self.close_call()
        for call in reversed(new):
            self.open_call(call)

    def board_event(self, frame: FrameType | None, event: str) -> None:
        if not self.calls or self.calls[-1] is not frame:
            self.move_to(frame)
        self.write(event)
        self._writes += 1
        if self._writes >= self._most_writes:
            self.stop(frame, "writes")
        if self._waiting and self._writes >= self._waiting[0]:
            action, self._waiting = self._waiting[1], None
            action()

    def crashed(self, line: int) -> None:
        self._has_crashed = True
        self.write(f"x {line} crash\n")

    def stop(self, frame: FrameType | None, reason: str) -> None:
        """Ends the program at once."""
        self.write(f"x {frame.f_lineno if frame else 0} {reason}\n")
        self._file.flush()
        sys.stdout.flush()
        os._exit(0)

    def close(self) -> None:
        sys.settrace(None)
        if not self._has_crashed:
            self.move_to(None)
        self._file.flush()
