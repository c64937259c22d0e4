"""Records the lines of program.py as they run, with its variables and what it prints.

`src/code/events.rs` describes the limits file and the events.
"""

from __future__ import annotations

import io
import os
import sys
import time

# The module `json` takes as long to load as Python takes to start.
from _json import encode_basestring_ascii as quoted
from types import FrameType, ModuleType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SOURCE = "program.py"
IS_FUNCTION = 1
LONGEST_TEXT = 60
DEEPEST_LIST = 3
LISTS = ("list", "tuple", "deque", "array")


def is_own(value: object) -> bool:
    return type(value).__module__ in ("program", "__main__") and hasattr(value, "__dict__")


def is_list(value: object) -> bool:
    return any(it.__name__ in LISTS for it in type(value).__mro__)


class Recorder:
    def __init__(self) -> None:
        with open("limits.txt", encoding="utf-8") as file:
            self.events, self.room, seconds, self.items = map(int, file.read().split())
        self.deadline = time.monotonic() + seconds
        self.record = os.open("record.jsonl", os.O_WRONLY | os.O_CREAT | os.O_TRUNC)
        self.frames: list[FrameType] = []
        self.known: dict[str, str] = {}
        self.printed: list[str] = []
        self.is_on = True

    def encoded(self, value: Any, depth: int = 0) -> str:
        if isinstance(value, bool):
            return "true" if value else "false"
        if isinstance(value, int):
            return str(int(value)) if abs(value) < 1 << 63 else '{"text":"…"}'
        if isinstance(value, str):
            return quoted(value[: max(self.items, LONGEST_TEXT)])
        if is_list(value) and depth < DEEPEST_LIST:
            return self.listed(value, depth)
        try:
            text = repr(value) if not is_own(value) else f"{type(value).__name__}{vars(value)}"
        except Exception:  # noqa: BLE001
            text = type(value).__name__
        return f'{{"text":{quoted(text[:LONGEST_TEXT] + "…" * (len(text) > LONGEST_TEXT))}}}'

    def listed(self, values: Any, depth: int) -> str:
        items: list[str] = []
        places: dict[int, int] = {}
        for place, item in zip(range(self.items), values):
            first = places.setdefault(id(item), place) if isinstance(item, list) else place
            items.append(self.encoded(item, depth + 1) if first == place else f'{{"same":{first}}}')
        text = f"[{','.join(items)}]"
        return text if len(items) == len(values) else f'{{"cut":{text}}}'

    def variables(self) -> dict[str, str]:
        """The globals, the first call's variables and the latest call's, which hide the others."""
        found: dict[str, str] = {}
        scopes = [self.frames[0].f_globals, self.frames[0].f_locals, self.frames[-1].f_locals]
        for name, value in {name: it for scope in scopes for name, it in scope.items()}.items():
            if name.startswith(("__", ".")) or name == "annotations" or isinstance(value, ModuleType):
                continue
            if is_own(value) and not is_list(value):
                found.update({f"{name}.{field}": self.encoded(it) for field, it in vars(value).items()})
            elif not callable(value):
                found[name] = self.encoded(value)
        return found

    def note(self, line: int) -> None:
        now = self.variables() if self.items else {}
        pairs = (f"{quoted(name)}:{'null' if self.known.get(name) == it else it}" for name, it in now.items())
        event = f'{{"line":{line},"depth":{len(self.frames)},"variables":{{{",".join(pairs)}}}'
        event += f',"printed":{quoted("".join(self.printed))}}}\n'
        self.known, self.events, self.room = now, self.events - 1, self.room - len(event)
        self.printed.clear()
        if self.events < 0 or self.room < 0 or time.monotonic() > self.deadline:
            event, self.is_on = '{"is_cut":true}\n', False
            sys.settrace(None)
        os.write(self.record, event.encode())

    def on_call(self, frame: FrameType, *_: object) -> Any:
        code = frame.f_code
        # A comprehension is one step of its line, but its turns count towards the cost.
        is_called = code.co_flags & IS_FUNCTION and not (self.items and code.co_name.startswith("<"))
        if code.co_filename != SOURCE or not (is_called or code.co_name == "<module>"):
            return None
        self.frames.append(frame)
        return self.on_event

    def on_event(self, frame: FrameType, event: str, _: object) -> Any:
        if self.is_on and event in ("line", "return"):
            self.note(frame.f_lineno if event == "line" else 0)
        if event == "return":
            self.frames.pop()
        return self.on_event


class CopiedOutput(io.TextIOWrapper):
    """Standard output, of which the recorder gets a copy."""

    recorder: Recorder | None = None

    def write(self, text: str) -> int:
        if self.recorder and self.recorder.is_on:
            self.recorder.printed.append(text)
        return super().write(text)


def output() -> CopiedOutput:
    return CopiedOutput(open(1, "wb", closefd=False), encoding="utf-8", errors="replace")


def start() -> None:
    """Begins the record anew."""
    CopiedOutput.recorder = Recorder()
    sys.settrace(CopiedOutput.recorder.on_call)
