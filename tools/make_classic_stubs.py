"""Writes the stubs of retro.bgi, retro.conio, retro.stdlib and retro.pascal, which fill their globals at run time.

Run `python tools/make_classic_stubs.py` when a classic function is added, or a method of `Screen` changes.
"""

import ast
import importlib
import inspect
import re
import subprocess
import sys
import textwrap
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from retro.classic.headers.drawing import SCREEN_FUNCTIONS

MODULES = ("bgi", "conio", "stdlib", "pascal")
FOLDER = Path(__file__).parents[1] / "retro"

_HEADING = "# Made by tools/make_classic_stubs.py; do not edit.\n# ruff: noqa: N811, N812, N816, RUF022"


def stub(name: str) -> str:
    """The stub of one of `MODULES`, before ruff has tidied it."""
    module = importlib.import_module(f"retro.{name}")
    lines = {line: None for each in module.__all__ for line in _declaration(each, getattr(module, each), name)}
    imports_first = sorted(lines, key=lambda line: not line.startswith("from "))
    names = textwrap.fill(" ".join(f'"{each}",' for each in module.__all__), 116)
    listing = f"__all__ = [\n{textwrap.indent(names, '    ')}\n]  # fmt: skip\n"
    return "\n".join([_HEADING, f'"""{module.__doc__}"""', *imports_first, listing])


def _declaration(name: str, value: Any, module: str) -> Iterator[str]:
    if isinstance(value, int):
        yield f"{name}: {'bool' if isinstance(value, bool) else 'int'}"
    elif value not in SCREEN_FUNCTIONS.values():
        yield f"from {value.__module__} import {value.__name__} as {name}"
    elif module == "bgi":
        yield from _method_as_function(name, inspect.unwrap(value))
    else:
        yield f"from retro.bgi import {value.__name__} as {name}"


def _method_as_function(name: str, method: Callable[..., Any]) -> Iterator[str]:
    """Without `self`, and taking floats for integers. The imports that its annotations need come first."""
    [function] = ast.parse(textwrap.dedent(inspect.getsource(method))).body
    assert isinstance(function, ast.FunctionDef)
    arguments = function.args
    del arguments.args[0]
    arguments.defaults = [each if isinstance(each, ast.Constant) else ast.Constant(...) for each in arguments.defaults]
    for argument in (*arguments.args, *arguments.kwonlyargs):
        argument.annotation = ast.Name(re.sub(r"\bint\b", "float", _annotation(argument.annotation)))
    signature = f"def {name}({ast.unparse(arguments)}) -> {_annotation(function.returns)}:"
    used = {node.id for node in ast.walk(ast.parse(f"{signature} ...")) if isinstance(node, ast.Name)}
    yield from _imports(sorted(used), method.__module__)
    yield f'{signature}\n    """{(inspect.getdoc(method) or "").splitlines()[0]}"""'


def _annotation(node: ast.expr | None) -> str:
    assert node is not None
    return str(node.value) if isinstance(node, ast.Constant) else ast.unparse(node)


def _imports(names: list[str], module: str) -> Iterator[str]:
    """Each name from where that module has it."""
    for node in ast.walk(ast.parse(inspect.getsource(sys.modules[module]))):
        if isinstance(node, ast.ImportFrom):
            yield from (f"from {node.module} import {alias.name}" for alias in node.names if alias.name in names)


def main() -> None:
    paths = [FOLDER / f"{name}.pyi" for name in MODULES]
    for path in paths:
        path.write_text(stub(path.stem), encoding="utf-8")
    for job in (["format"], ["check", "--fix"], ["format"]):
        subprocess.run([sys.executable, "-m", "ruff", *job, "--quiet", "--output-format=concise", *paths], check=True)


if __name__ == "__main__":
    main()
