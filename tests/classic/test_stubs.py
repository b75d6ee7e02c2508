import ast
import importlib
import runpy
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
TOOL = runpy.run_path(str(ROOT / "tools/make_classic_stubs.py"))


def statements(source):
    """Whatever their order and layout, and with one name to an import."""
    for node in ast.parse(source).body:
        if isinstance(node, ast.ImportFrom):
            yield from (f"from {node.module} import {ast.unparse(alias)}" for alias in node.names)
        else:
            yield ast.unparse(node).replace('""" ', '"""')  # ruff parts a docstring's quotes from one that opens it


@pytest.mark.parametrize("name", TOOL["MODULES"])
def test_the_stub_is_current(name):
    kept = (ROOT / f"retro/{name}.pyi").read_text(encoding="utf-8")
    assert set(statements(kept)) == set(statements(TOOL["stub"](name))), "run tools/make_classic_stubs.py"
    assert all(f'"{each}"' in kept for each in importlib.import_module(f"retro.{name}").__all__)
