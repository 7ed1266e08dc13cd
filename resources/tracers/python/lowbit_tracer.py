"""Runs a learner's Python solver, and writes its trace.

Usage: python3 lowbit_tracer.py SOURCE [ARGUMENT]...

The manual's page "Write a tracer" describes the trace. The other files in this folder each do one
part of the work:

    lowbit_rewrite.py   adds calls of our hooks to the solver's syntax tree
    lowbit_boards.py    recognises boards, and reports the writes to them
    lowbit_details.py   reports lines, variables and reads
    lowbit_trace.py     writes the events, and keeps track of the open calls
"""

import atexit
import builtins
import os
import sys
import threading
import tokenize
import traceback
import types

from lowbit_boards import Boards
from lowbit_details import Details
from lowbit_rewrite import compile_with_hooks
from lowbit_trace import Trace


def stop_after(seconds: float, trace: Trace) -> None:
    """Starts a timer that ends the program, wherever the program is at that time."""

    def stop() -> None:
        frames = (trace.own_frame(frame) for frame in sys._current_frames().values())
        trace.stop(next((frame for frame in frames if frame), None), "time")

    timer = threading.Timer(seconds, stop)
    timer.daemon = True
    timer.start()


def main() -> None:
    del sys.argv[0]
    path = sys.argv[0]
    trace = Trace(os.environ["LOWBIT_TRACE"], path, int(os.environ["LOWBIT_TRACE_WRITES"]))
    boards = Boards(trace, os.environ["LOWBIT_TRACE_CLUES"])
    hooks: dict[str, object] = {"hold": boards.hold, "wrote": boards.wrote, "enter": boards.enter}

    details = None
    if "LOWBIT_TRACE_FROM" in os.environ:
        details = Details(trace, boards, int(os.environ["LOWBIT_TRACE_LINES"]))
        hooks |= {"wrote": details.wrote, "read": details.read, "use": details.use}
        trace.call_at(int(os.environ["LOWBIT_TRACE_FROM"]), details.begin)
    for name, hook in hooks.items():
        setattr(builtins, "_lowbit_" + name, hook)

    with tokenize.open(path) as file:
        code = compile_with_hooks(file.read(), path, with_reads=details is not None)
    module = types.ModuleType("__main__")
    module.__file__ = path
    sys.modules["__main__"] = module

    atexit.register(trace.close)
    stop_after(float(os.environ["LOWBIT_TRACE_SECONDS"]), trace)
    try:
        exec(code, vars(module))
    except Exception as error:
        sys.settrace(None)
        calls = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in calls if trace.is_own(frame)]
        trace.crashed(lines[-1] if lines else 0)
        raise


if __name__ == "__main__":
    main()
