"""Every public name explains itself."""

import importlib
import inspect

import pytest


def members(cls):
    """Its public methods and properties, but not those that it has from Python's own classes."""
    for name in dir(cls):
        owner = next((base for base in cls.__mro__ if name in vars(base)), object)
        is_ours = owner.__module__.startswith("retro") and name[0] != "_" and name not in inspect.get_annotations(owner)
        if is_ours and (inspect.isroutine(member := getattr(cls, name)) or isinstance(member, property)):
            yield f"{cls.__name__}.{name}", member


def undocumented(name, thing):
    if not (inspect.isclass(thing) or inspect.isroutine(thing)):
        return []
    # A dataclass or a named tuple that has none is given its signature.
    has_own = thing.__doc__ and not thing.__doc__.startswith(f"{name}(")
    inner = members(thing) if inspect.isclass(thing) else ()
    return ([] if has_own else [name]) + [name for name, member in inner if not inspect.getdoc(member)]


@pytest.mark.parametrize("module", ["retro", "retro.bgi", "retro.conio", "retro.stdlib", "retro.pascal", "games.darts"])
def test_every_public_name_has_a_docstring(module):
    public = importlib.import_module(module)
    assert [missing for name in public.__all__ for missing in undocumented(name, getattr(public, name))] == []
