"""Plays the open 3×3 with only what AT-SPI tells: the names in the tree, and its events."""

import itertools
import subprocess
import time

import pyatspi
from gi.repository import GLib

heard = []


def listen(event):
    is_news = event.detail1 if "focused" in event.type else True
    if is_news and event.source.getState().contains(pyatspi.STATE_FOCUSED):
        heard.append(f"{event.source.getRoleName()} {event.source.name}")


def wait_for(what, found):
    deadline = time.monotonic() + 90
    while not (result := found()):
        assert time.monotonic() < deadline, f"no {what}; heard {heard}"
        while GLib.MainContext.default().iteration(False):
            pass
        time.sleep(0.05)
    return result


def names(role):
    def walk(node):
        if node is not None:
            yield node
            for child in node:
                yield from walk(child)

    try:
        desktop = pyatspi.Registry.getDesktop(0)
        return [node.name for node in walk(desktop) if node.getRoleName() == role]
    except GLib.Error:  # A node went while it was being read.
        return []


def press(key, said):
    heard.clear()
    subprocess.run(["xdotool", "key", key], check=True)
    wait_for(f"{said!r} after {key}", lambda: any(it.startswith(said) for it in heard))


pyatspi.Registry.registerEventListener(
    listen, "object:state-changed:focused", "object:property-change:accessible-name"
)
assert wait_for("window", lambda: names("frame")) == ["grid.ron — Gridfall"]
board = dict(name.split(": ") for name in wait_for("board", lambda: names("table cell")))
clues = {name: value for name, value in board.items() if value != "empty"}
assert clues == {"Clue above column 1": "3", "Clue left of row 1": "3"}, board

press("ctrl+n", "dialog New puzzle")
subprocess.run(["xdotool", "key", "Escape"], check=True)
wait_for("closing", lambda: names("frame") and not names("dialog"))
subprocess.run(["xdotool", "key", "F3"], check=True)
wait_for("Play", lambda: "Hint" in names("push button") + names("button"))
press("Right", "table cell r1c1: empty")
for row, step in itertools.product(range(3), range(3)):
    column = 2 - step if row == 1 else step
    cell, height = f"table cell r{row + 1}c{column + 1}", (row + column) % 3 + 1
    if (row, step) != (0, 0):
        press("Down" if step == 0 else "Left" if row == 1 else "Right", f"{cell}: empty")
    press(str(height), f"{cell}: {height}")
wait_for("praise", lambda: any("Solved" in name for name in names("label") + names("static")))
