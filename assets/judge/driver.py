"""Calls the class in program.py on standard input.

The arguments are the class, its method, and `numbers` or `rows`. With a fourth, it only checks
the program, and prints the path of this interpreter.
"""

import ast
import importlib
import sys
import traceback
from pathlib import Path
from typing import Any

# LeetCode supplies these, and all the names in them.
MODULES = ("math", "itertools", "functools", "heapq", "bisect", "operator", "collections", "typing")


def supplied_names() -> dict[str, Any]:
    names: dict[str, Any] = {"__name__": "program", "sys": sys}
    for module in map(importlib.import_module, MODULES):
        names |= {name: it for name, it in vars(module).items() if not name.startswith("_")}
        names[module.__name__] = module
    # These two would hide the built-in functions.
    del names["pow"], names["abs"]
    return names


def check(source: str, class_name: str, method: str) -> None:
    tree = ast.parse(source, "program.py")
    compile(tree, "program.py", "exec")
    if not any(isinstance(it, ast.ClassDef) and it.name == class_name for it in ast.walk(tree)):
        sys.exit(f"program.py: class {class_name} with a method {method} is missing")
    print(sys.executable)


def answer(source: str, class_name: str, method: str, items: str) -> None:
    words = sys.stdin.read().split("\n", 1)[1].split()
    names = supplied_names()
    exec(compile(source, "program.py", "exec"), names)  # noqa: S102
    call = getattr(names[class_name](), method)
    result = call([int(word) for word in words] if items == "numbers" else words)
    print("\n#answer#")
    if isinstance(result, str) or not hasattr(result, "__iter__"):
        print(result)
    else:
        print(*result, sep=" " if items == "numbers" else "\n")


def main() -> None:
    class_name, method, items, *only_check = sys.argv[1:]
    source = Path("program.py").read_text(encoding="utf-8")
    sys.setrecursionlimit(100_000)
    try:
        if only_check:
            check(source, class_name, method)
        else:
            answer(source, class_name, method, items)
    except Exception as error:  # noqa: BLE001
        frames = traceback.extract_tb(error.__traceback__)
        own = traceback.format_list([it for it in frames if it.filename == "program.py"])
        sys.exit("".join(own + traceback.format_exception_only(type(error), error)))


main()
