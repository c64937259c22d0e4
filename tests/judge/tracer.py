"""Runs a listing, and fails unless it takes the lines and holds the values that the window shows."""

import json
import sys
from pathlib import Path


def shown(name, scope):
    # A column of a board, such as b[…][c].
    board, is_column, rest = name.partition("[…]")
    value = eval(f"[row{rest} for row in {board}]" if is_column else name, dict(scope))
    if name == "due":
        value = sorted(value)
    return [str(item) for item in value] if isinstance(value, list) else str(value)


def check(call, marked, case):
    expected = iter(case["lines"])
    latest = None

    def settle():
        line, frame = latest
        step = next(expected)
        assert step["line"] == line, (case["input"], line, step)
        for name, value in step["variables"].items():
            held = shown(name, frame.f_locals)
            assert held == value, (case["input"], line, name, held, value)

    def trace(frame, event, _):
        nonlocal latest
        if frame.f_code.co_name.startswith("<") or frame.f_code.co_filename != "listing":
            return None
        now = (frame.f_lineno, frame)
        if event == "line" and now == latest:
            return trace
        if latest:
            settle()
        latest = now if event == "line" and frame.f_lineno in marked else None
        # A debugger comes back to the line of a call.
        if event == "return" and frame.f_back.f_code.co_filename == "listing":
            latest = (frame.f_back.f_lineno, frame.f_back)
        return trace

    sys.settrace(trace)
    call(list(case["input"]))
    sys.settrace(None)
    assert next(expected, None) is None, case["input"]


request = json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))
names = {}
exec(compile(request["source"], "listing", "exec"), names)  # noqa: S102
lines = enumerate(request["source"].splitlines(), 1)
marked = {number for number, line in lines if "# @" in line}
for case in request["cases"]:
    check(getattr(names[request["call"][0]](), request["call"][1]), marked, case)
