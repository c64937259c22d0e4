"""Runs program.py on standard input, or with no arguments only checks its syntax.

The arguments are `numbers` or `rows`, the function's path, its arguments' roles, its line, and
perhaps `serve`. For a whole program the path is `-`. With a file limits.txt, the run is recorded.
"""

from __future__ import annotations

import ast
import os
import symtable
import sys
from types import CodeType, ModuleType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn

SOURCE = "program.py"
# LeetCode supplies these modules, and all the names in them. Of two names, the earlier stands.
MODULES = (
    "collections typing math itertools functools operator heapq bisect sys copy string re "
    "random statistics io json"
)
DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
# On a longer row, printing a list at each step would take longer than all the rest.
LONGEST_PRINTED = 500
IS_RECORDED = os.path.exists("limits.txt")
if IS_RECORDED:
    sys.path.append(os.path.dirname(__file__))
    import recorder


def fail(error: BaseException) -> NoReturn:
    line, frame, text = 0, error.__traceback__, str(error)
    while frame:
        if frame.tb_frame.f_code.co_filename == SOURCE:
            line = frame.tb_lineno
        frame = frame.tb_next
    if isinstance(error, SyntaxError) and not line:
        line, text = error.lineno or 1, error.msg
    name = type(error).__name__
    report = f"\n#crash#{line} {name}: {text}" if text else f"\n#crash#{line} {name}"
    os.write(2, report[:2000].encode(errors="replace"))
    os._exit(1)


def source_text() -> str:
    with open(os.path.join(os.path.dirname(__file__), SOURCE), encoding="utf-8") as file:
        lines = file.read().split("\n")
    # A method that was copied without its class is still indented.
    code = [line for line in lines if line.strip() and not line.lstrip().startswith("#")]
    indent = len(os.path.commonprefix([line[: len(line) - len(line.lstrip())] for line in code]))
    return "\n".join(line[:indent].lstrip() + line[indent:] for line in lines)


def supplied_names(text: str) -> dict[str, Any]:
    """Only the names that the program uses and does not define, since most modules are slow to load."""
    tables = [symtable.symtable(text, SOURCE, "exec")]
    for table in tables:
        tables.extend(table.get_children())
    symbols = [it for table in tables for it in table.get_symbols()]
    wanted = {it.get_name() for it in symbols if it.is_global() and it.is_referenced()}
    wanted -= {it.get_name() for it in symbols if it.is_global() and (it.is_assigned() or it.is_imported())}
    wanted -= set(vars(sys.modules["builtins"]))
    names = {name: __import__(name) for name in MODULES.split() if name in wanted}
    for module in MODULES.split():
        if wanted <= set(names):
            break
        own = vars(__import__(module))
        names = {**{name: own[name] for name in wanted if name in own and name[0] != "_"}, **names}
    return names


def as_library(tree: ast.Module, path: list[str], line: int) -> None:
    """Drops the other solutions of the same name and the example calls, and guards what is left."""
    kept: list[ast.stmt] = []
    for statement in tree.body:
        holds_solution = statement.lineno <= line <= (statement.end_lineno or 0)
        if isinstance(statement, DEFINITIONS) or holds_solution:
            is_rival = getattr(statement, "name", "") == path[0] and statement.lineno > line
            kept += [] if is_rival else [statement]
        elif not any(getattr(it, "id", getattr(it, "attr", "")) == path[-1] for it in ast.walk(statement)):
            handler = ast.ExceptHandler(None, None, [ast.Pass()])
            kept.append(ast.copy_location(ast.Try([statement], [handler], [], []), statement))
    tree.body = kept
    ast.fix_missing_locations(tree)


def loaded(code: CodeType, name: str, supplied: dict[str, Any]) -> ModuleType:
    module = sys.modules[name] = ModuleType(name)
    vars(module).update(supplied, __file__=SOURCE)
    sys.settrace(None)
    if IS_RECORDED and name == "__main__":
        recorder.start()
    exec(code, vars(module))  # noqa: S102
    return module


def print_only_text(*values: object, **_: object) -> None:
    """What the program has put into words already still counts as printed."""
    sys.stdout.write("".join(value for value in values if isinstance(value, str)))


def called(module: ModuleType, path: list[str], roles: str, items: Any) -> Any:
    owner: Any = module
    for name in path[:-1]:
        owner = getattr(owner, name)
    function = getattr(owner, path[-1])
    given = {"i": items, "n": len(items), "w": len(str(items[0])), "s": module}
    if owner is not module and "s" in roles:
        try:
            function, roles = getattr(owner(), path[-1]), roles.replace("s", "")
        except TypeError as error:
            if error.__traceback__ and error.__traceback__.tb_next:
                raise
            os.write(1, b"\n#uncallable#\n")
            os._exit(0)
    if IS_RECORDED:
        recorder.start()
    answer = function(*(given[role] for role in roles))
    is_list = hasattr(answer, "__iter__") and not isinstance(answer, str)
    return list(answer) if is_list else answer


def run_function(code: CodeType, supplied: dict[str, Any], words: list[str]) -> str:
    items_type, path, roles = words[0], words[1].split("."), words[2]
    given = sys.stdin.read().split("\n", 1)[1].split()
    items: list[Any] = [int(word) for word in given] if items_type == "numbers" else given
    if len(items) > LONGEST_PRINTED:
        supplied = {**supplied, "print": print_only_text}
    try:
        answer = called(loaded(code, "program", supplied), path, roles, list(items))
    except TypeError as first:
        # LeetCode passes a list, and TopCoder a tuple.
        try:
            answer = called(loaded(code, "program", supplied), path, roles, tuple(items))
        except (TypeError, AttributeError):
            if IS_RECORDED:  # The record must be of the crash that is reported.
                called(loaded(code, "program", supplied), path, roles, list(items))
            fail(first)
    if answer is None:
        return "\n#nothing#\n"
    if isinstance(answer, list):
        answer = (" " if items_type == "numbers" else "\n").join(map(str, answer))
    return f"\n#answer#\n{answer}\n#end#\n"


def run_whole(code: CodeType, supplied: dict[str, Any]) -> None:
    has_printed = False

    def noting_print(*values: object, **options: Any) -> None:
        nonlocal has_printed
        has_printed = True
        print(*values, **options)

    def input_without_prompt(_: object = "") -> str:
        nonlocal has_printed
        line = sys.stdin.readline()
        if not line:
            raise EOFError("EOF when reading a line")
        has_printed = False
        return line.rstrip("\n")

    try:
        loaded(code, "__main__", {**supplied, "input": input_without_prompt, "print": noting_print})
    except EOFError:
        # After its answer, a program may wait for Enter so that its window stays open.
        if not has_printed:
            raise
    except SystemExit as ending:
        if ending.code:
            raise
    threading = sys.modules.get("threading")
    for thread in threading.enumerate() if threading else ():
        if thread.name != "MainThread" and not thread.daemon:
            thread.join()


def main() -> None:
    words, text = sys.argv[1:], source_text()
    tree = ast.parse(text, SOURCE)
    if not words:
        compile(tree, SOURCE, "exec", dont_inherit=True)
        return
    del sys.argv[1:]
    is_whole, serves, supplied = words[1] == "-", "serve" in words[4:], supplied_names(text)
    if not is_whole:
        as_library(tree, words[1].split("."), int(words[3]))
    code = compile(tree, SOURCE, "exec", dont_inherit=True)
    # The program may close or replace its streams.
    requests, output = os.dup(0), os.dup(1)
    while not serves or os.read(requests, 1):
        if serves:
            opened = os.open("input.txt", os.O_RDONLY)
            if opened:
                os.dup2(opened, 0)
                os.close(opened)
            os.dup2(output, 1)
        sys.stdin = open(0, encoding="utf-8", closefd=False)  # noqa: SIM115
        sys.stdout = printed = open(1, "w", encoding="utf-8", errors="replace", closefd=False)  # noqa: SIM115
        if IS_RECORDED:
            sys.stdout = printed = recorder.output()
        sys.setrecursionlimit(100_000)
        ending = ""
        if is_whole:
            run_whole(code, supplied)
        else:
            ending = run_function(code, supplied, words)
        for stream in (sys.stdout, printed):
            if not getattr(stream, "closed", True):
                stream.flush()
        with open(output, "w", encoding="utf-8", errors="replace", newline="", closefd=False) as own:
            own.write(ending + ("\n#done#\n" if serves else ""))
        if not serves:
            return


try:
    main()
except BaseException as crash:  # noqa: BLE001
    fail(crash)
