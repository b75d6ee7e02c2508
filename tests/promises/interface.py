"""A description of the public names, and the ways in which a later one can break a program written for an earlier."""

import enum
import importlib
import inspect
from collections.abc import Mapping

MODULES = ("retro", "retro.bgi", "retro.conio", "retro.stdlib", "retro.pascal", "games.darts")
_BY_POSITION = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")
_BY_NAME = ("POSITIONAL_OR_KEYWORD", "KEYWORD_ONLY")
_OPEN_ENDED = ("VAR_POSITIONAL", "VAR_KEYWORD")
_SOME_OBJECT = "..."


def describe_public_names():
    """Maps each dotted name to what a program can rely on: its `value`, `parameters`, `fields` or `bases`."""
    described = {}
    for module in map(importlib.import_module, MODULES):
        for name in module.__all__:
            described |= describe(f"{module.__name__}.{name}", getattr(module, name))
    return described


def describe(name, thing):
    if isinstance(thing, enum.EnumType):
        return {name: {}} | {f"{name}.{key}": {"value": _shown(item)} for key, item in thing.__members__.items()}
    if inspect.isclass(thing):
        return _describe_class(name, thing)
    if isinstance(thing, Mapping):
        return {name: {}} | {f"{name}[{key!r}]": {} for key in thing}
    if inspect.isroutine(inspect.unwrap(thing)):
        return {name: {"parameters": _parameters(thing)}}
    return {name: {"value": _shown(thing)}}


def _describe_class(name, kind):
    own = [base for base in kind.__mro__ if base.__module__ not in ("builtins", "typing", "abc")]
    whole = {"bases": [base.__name__ for base in kind.__mro__[1:-1] if base.__module__ == "builtins"]}
    if any({"__init__", "__new__"} & vars(base).keys() for base in own):
        whole["parameters"] = _parameters(kind)
    if issubclass(kind, tuple):
        whole["fields"] = list(kind._fields)  # one more would break `a, b = value`
    described = {name: whole}
    for member in sorted({key for base in own for key in (*vars(base), *inspect.get_annotations(base))}):
        if not member.startswith("_"):
            found = getattr(kind, member, None)
            is_method = inspect.isroutine(found) and callable(found)
            described[f"{name}.{member}"] = {"parameters": _parameters(found)} if is_method else {}
    return described


def _parameters(function):
    """Each is [name, kind], and then its default if it has one."""
    return [
        [each.name, each.kind.name, *([] if each.default is each.empty else [_shown(each.default)])]
        for each in inspect.signature(function).parameters.values()
        if each.name != "self"
    ]


def _shown(value):
    if isinstance(value, enum.Enum):
        return _shown(value.value)
    if isinstance(value, tuple) and _SOME_OBJECT not in (items := [_shown(item) for item in value]):
        return f"({', '.join(items)})"
    return repr(value) if isinstance(value, int | float | str | None) else _SOME_OBJECT


def breaks(earlier, later):
    """A line for each change that could stop a program working. Additions are none."""
    for name, was in earlier.items():
        if name not in later:
            yield f"{name} is gone"
            continue
        now = later[name]
        for aspect in ("value", "fields"):
            if was.get(aspect, _SOME_OBJECT) not in (_SOME_OBJECT, now.get(aspect)):
                yield f"{name} was {was[aspect]}, and is {now.get(aspect)}"
        for base in set(was.get("bases", ())) - set(now.get("bases", ())):
            yield f"{name} is no longer a {base}"
        if "parameters" in was:
            yield from (f"{name}: {fault}" for fault in _call_breaks(was["parameters"], now.get("parameters", [])))


def _call_breaks(earlier, later):
    positional = [each for each in later if each[1] in _BY_POSITION]
    named = {each[0]: each for each in later if each[1] in _BY_NAME}
    added = [each for each in later if each[1] not in _OPEN_ENDED]
    for place, (name, kind, *default) in enumerate(earlier):
        if kind in _OPEN_ENDED:
            if kind not in (each[1] for each in later):
                yield f"*{name} is gone"
            continue
        at_place = positional[place] if place < len(positional) else None
        now = named.get(name) if kind in _BY_NAME else at_place
        if now is None or (kind in _BY_POSITION and now != at_place):
            yield f"{name} is gone or has moved"
            continue
        added.remove(now)
        if default and (not now[2:] or default[0] not in (_SOME_OBJECT, now[2])):
            yield f"{name} has lost its default, {default[0]}"
    yield from (f"{name} is new and has no default" for name, _, *default in added if not default)
