"""Runs in gdb, and records the lines of program.cpp in the process that started gdb.

`src/code/events.rs` describes the limits file and the events. Every statement gets a breakpoint,
which is far quicker than stepping through the standard library.
"""

from __future__ import annotations

import itertools
import json
import os
import re
import struct
import time
from collections.abc import Iterator
from typing import Any

import gdb

SOURCE = "program.cpp"
LONGEST_TEXT = 60
DEEPEST_LIST = 3
# How far up the calls the program's first function is looked for.
MOST_FRAMES = 12
NUMBER_FORMATS = {2: "h", 4: "i", 8: "q"}
# The registers that hold the first three arguments of a call.
ARGUMENTS = ("rdi", "rsi", "rdx") if os.uname().machine == "x86_64" else ("x0", "x1", "x2")


def is_own(symtab: Any) -> bool:
    return bool(symtab) and os.path.basename(symtab.filename) == SOURCE


def plain(value: Any) -> Any:
    is_reference = value.type.strip_typedefs().code in (gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF)
    return value.referenced_value() if is_reference else value


def is_letter(kind: Any) -> bool:
    return bool(kind.code in (gdb.TYPE_CODE_INT, gdb.TYPE_CODE_CHAR) and kind.sizeof == 1)


def memory(address: Any, length: int) -> bytes:
    return bytes(gdb.selected_inferior().read_memory(int(address), length)) if length > 0 else b""


def loop_starts(start: int, end: int, lines: dict[int, int]) -> dict[int, int]:
    """Where the code jumps back to, with the line. gdb knows one statement of a loop that has one line."""
    found = {}
    for instruction in gdb.selected_frame().architecture().disassemble(start, end):
        jump = re.match(r"(?:j\w+|b|b\.\w+)\s+(0x[0-9a-f]+)", str(instruction["asm"]))
        if jump and start < (target := int(jump[1], 16)) < int(str(instruction["addr"])):
            found[target] = lines[max(it for it in lines if it <= target)]
    return found


class Encoder:
    def __init__(self, items: int) -> None:
        self.items = items

    def encoded(self, value: Any, depth: int = 0) -> object:
        value = plain(value)
        kind = value.type.strip_typedefs().unqualified()
        name = kind.name or ""
        if kind.code == gdb.TYPE_CODE_BOOL:
            return bool(value)
        if is_letter(kind):
            return chr(int(value) & 0xFF)
        if kind.code == gdb.TYPE_CODE_INT:
            return int(value)
        if depth < DEEPEST_LIST:
            if kind.code == gdb.TYPE_CODE_ARRAY:
                return self.run_of(value[0].address, kind.range()[1] + 1, depth)
            if name.startswith("std::__cxx11::basic_string<char"):
                return self.run_of(value["_M_dataplus"]["_M_p"], int(value["_M_string_length"]), depth)
            if name.startswith("std::vector<") and not name.startswith("std::vector<bool"):
                start, end = value["_M_impl"]["_M_start"], value["_M_impl"]["_M_finish"]
                return self.run_of(start, int(end - start), depth)
            if name.startswith("std::array<"):
                return self.encoded(value["_M_elems"], depth)
            if name.startswith("std::pair<"):
                return [self.encoded(value[it], depth + 1) for it in ("first", "second")]
            printer: Any = gdb.default_visualizer(value)
            if hasattr(printer, "children") and not re.match(r"std::\w*(map|_ptr)<", name):
                children = [it for _, it in itertools.islice(printer.children(), self.items + 1)]
                items = [self.encoded(gdb.Value(it), depth + 1) for it in children[: self.items]]
                return {"cut": items} if len(children) > self.items else items
        text = value.format_string(max_elements=LONGEST_TEXT, max_depth=2)
        return {"text": text[:LONGEST_TEXT] + "…" * (len(text) > LONGEST_TEXT)}

    def run_of(self, start: Any, count: int, depth: int) -> object:
        """The items that lie one after another from `start`. Numbers and letters take one read."""
        kind, shown = start.type.strip_typedefs().target().strip_typedefs(), max(0, min(count, self.items))
        if is_letter(kind):
            return memory(start, min(count, max(self.items, LONGEST_TEXT))).split(b"\0")[0].decode(errors="replace")
        if kind.code == gdb.TYPE_CODE_INT and kind.sizeof in NUMBER_FORMATS:
            items = list(struct.unpack(f"{shown}{NUMBER_FORMATS[kind.sizeof]}", memory(start, shown * kind.sizeof)))
        else:
            items = [self.encoded(start[at], depth + 1) for at in range(shown)]
        return {"cut": items} if count > shown else items

    def named(self, name: str, value: Any) -> Iterator[tuple[str, object]]:
        """A variable, or each field of one whose type is the program's own."""
        value = plain(value.dereference() if name == "this" else value)
        kind = value.type.strip_typedefs()
        type_name = kind.unqualified().name or "std::"
        if kind.code == gdb.TYPE_CODE_STRUCT and not re.match(r"std::|__", type_name):
            for field in kind.fields():
                if field.name and not field.is_base_class and hasattr(field, "bitpos"):
                    yield (field.name if name == "this" else f"{name}.{field.name}"), self.encoded(value[field])
        elif kind.code != gdb.TYPE_CODE_STRUCT or not re.search(r"stream|^std::$", type_name):
            yield name, self.encoded(value)


class Recorder:
    def __init__(self) -> None:
        with open("limits.txt", encoding="utf-8") as file:
            self.events, self.room, seconds, items = map(int, file.read().split())
        self.encoder, self.deadline = Encoder(items), time.monotonic() + seconds
        self.record = os.open("record.jsonl", os.O_WRONLY | os.O_CREAT | os.O_TRUNC)
        main: Any = gdb.lookup_global_symbol("main")
        self.symtab = main.symtab
        with open(self.symtab.fullname(), encoding="utf-8", errors="replace") as file:
            self.source = ["", *(re.sub("//.*", "", line).strip() for line in file)]
        blocks = (self.symtab.global_block(), self.symtab.static_block())
        self.globals = [it for block in blocks for it in block if it.is_variable and is_own(it.symtab)]
        self.known: dict[str, object] = {}
        self.printed = b""
        # The address of each running call's frame, and whether the call has come to its last brace.
        self.calls: list[tuple[int, bool]] = []
        self.line = 0
        # The statements that the current line has passed. One that comes again begins a new step.
        self.passed: set[int] = set()

    def set_breakpoints(self) -> None:
        functions: dict[int, dict[int, int]] = {}
        for entry in self.symtab.linetable():
            block = gdb.block_for_pc(entry.pc)
            while block and not block.function:
                block = block.superblock
            is_learners = 0 < entry.line < len(self.source) and "gridfall::" not in self.source[entry.line]
            if block and block.function and is_learners and not block.function.name.startswith("_"):
                functions.setdefault(block.start, {})[entry.pc] = entry.line
        for start, lines in functions.items():
            heading, last = lines.get(start, 0), max(lines.values())
            if heading == last:
                continue
            for address, line in {**loop_starts(start, max(lines), lines), **lines}.items():
                is_brace = not self.source[line].strip("{};")
                if address == start or is_brace and line == last or not is_brace and line != heading:
                    Statement(self, address, -1 if address == start else 0 if is_brace else line)

    def symbols(self, frame: Any, line: int) -> Iterator[Any]:
        """The variables whose declarations have run, the outermost first. The others hold rubbish."""
        blocks = [frame.block()]
        while not blocks[-1].function:
            blocks.append(blocks[-1].superblock)
        for symbol in (it for block in reversed(blocks) for it in block):
            is_declared = symbol.line < line or symbol.line == line and (symbol.name in self.known or line == self.line)
            if symbol.is_argument or symbol.is_variable and is_declared:
                yield symbol

    def variables(self, frame: Any) -> dict[str, object]:
        frames: list[Any] = []
        while frame and len(frames) < min(len(self.calls), MOST_FRAMES):
            frames += [frame] if is_own(frame.find_sal().symtab) else []
            frame = frame.older()
        symbols = [(it, frames[0]) for it in self.globals] if frames else []
        for scope in frames[1:][-1:] + frames[:1]:
            symbols += [(it, scope) for it in self.symbols(scope, scope.find_sal().line)]
        found: dict[str, object] = {}
        for symbol, scope in symbols:
            try:
                if not symbol.name.startswith("__"):
                    found.update(self.encoder.named(symbol.name, symbol.value(scope)))
            except (gdb.error, ValueError, OverflowError, RuntimeError):
                continue
        return found

    def note(self, line: int, frame: Any) -> bool:
        """Writes an event, and says whether the record is full."""
        # A value that is returned may have been moved away by now.
        has_returned = not line and self.source[self.line].startswith("return")
        now = self.known if has_returned or not self.encoder.items else self.variables(frame)
        changed = {name: None if self.known.get(name) == it else it for name, it in now.items()}
        printed = self.printed.decode(errors="replace")
        event = json.dumps({"line": line, "depth": len(self.calls), "variables": changed, "printed": printed})
        self.known, self.printed, self.line, self.passed = now, b"", line, set()
        self.events, self.room = self.events - 1, self.room - len(event)
        is_full = self.events < 0 or self.room < 0 or time.monotonic() > self.deadline
        os.write(self.record, b'{"is_cut":true}\n' if is_full else event.encode() + b"\n")
        return is_full

    def arrive(self, address: int, line: int) -> bool:
        frame: Any = gdb.selected_frame()
        base = int(frame.older().read_register("sp"))
        self.calls = [it for it in self.calls if it[0] > base or it[0] == base and line >= 0]
        if line < 0:
            self.calls.append((base, False))
            self.line = 0
            return False
        # After the last brace come only destructors.
        if not self.calls or self.calls[-1][1]:
            return False
        self.calls[-1] = (base, not line)
        is_full = (line != self.line or address in self.passed or not line) and self.note(line, frame)
        self.passed.add(address)
        return is_full


class Statement(gdb.Breakpoint):  # type: ignore[misc]
    """The start of a statement in this line. The line is -1 at a function's start, and 0 at its end."""

    def __init__(self, recorder: Recorder, address: int, line: int) -> None:
        super().__init__(f"*{address}", internal=True)
        self.recorder, self.address, self.line = recorder, address, line

    def stop(self) -> bool:
        return self.recorder.arrive(self.address, self.line)


class Write(gdb.Breakpoint):  # type: ignore[misc]
    def __init__(self, recorder: Recorder) -> None:
        super().__init__("*'write'", internal=True)
        self.recorder = recorder

    def stop(self) -> bool:
        stream, start, count = (int(gdb.selected_frame().read_register(it)) for it in ARGUMENTS)
        self.recorder.printed += memory(start, count) if stream == 1 else b""
        return False


def main() -> None:
    while os.path.basename(os.readlink(f"/proc/{os.getppid()}/exe")) != "program":
        time.sleep(0.001)
    gdb.execute(f"attach {os.getppid()}")
    gdb.execute("set breakpoint always-inserted on")
    gdb.execute("set backtrace past-main on")
    recorder = Recorder()
    recorder.set_breakpoints()
    Write(recorder)
    stops: list[object] = []
    gdb.events.stop.connect(stops.append)
    gdb.execute("set var *(int *) &gridfall_is_watched = 1")
    gdb.execute("continue")
    if not stops:
        rest = re.split(r"\n#\w+#\n", recorder.printed.decode(errors="replace"))[0]
        os.write(recorder.record, json.dumps({"printed": rest}).encode())
        return
    if isinstance(stops[0], gdb.SignalEvent):
        recorder.note(0, gdb.selected_frame())
    gdb.execute("detach")


main()
