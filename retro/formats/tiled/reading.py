"""From a file of Tiled's, in XML or JSON, to its checked fields."""

import json
import os
import re
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from retro.errors import InputError
from retro.files import naming, read_text
from retro.formats.tiled import saved
from retro.formats.tiled.xml_files import parse_xml

MAX_FILE_BYTES = 32 << 20

_File = TypeVar("_File", saved.Map, saved.Tileset, saved.Template)
_KINDS = ("map", "tileset", "template")
_PROPERTY_TYPES = {"int": int, "object": int, "float": float, "bool": bool}
_IN_WORDS = {"float": "a number", "int": "a whole number", "bool": "true or false", "array": "a list", "str": "text"}


class AbsentError(InputError):
    """A file that is named is not there."""


def located(folder: Path, name: str, field: str) -> Path:
    path = Path(os.path.normpath(folder / name.replace("\\", "/")))
    if not os.path.isfile(path):  # noqa: PTH113 - Path's raises for a name that is too long
        raise AbsentError(f"{field} is {name!r}, and there is no such file in {folder}")
    return path


def read_file(path: Path, kind: type[_File]) -> _File:
    text = read_text(path, MAX_FILE_BYTES)
    with naming(path):
        return parse(text, kind)


def parse(text: str, kind: type[_File]) -> _File:
    wanted = kind.__name__.lower()
    try:
        fields = parse_xml(text) if text.lstrip().startswith("<") else _parse_json(text)
        found = fields.get("type", wanted)
        if found != wanted and (found in _KINDS or text.lstrip().startswith("<")):
            raise InputError(f"a {found}, not a {wanted}" if found in _KINDS else f"XML, but not a {wanted} from Tiled")
        return msgspec.convert(fields, kind, strict=False, str_keys=True)
    except msgspec.ValidationError as error:
        raise InputError(_in_plain_words(str(error))) from None
    except RecursionError:
        raise InputError("its parts are nested too deeply") from None
    except UnicodeError:
        raise InputError("it has an escape that is only half of a character") from None


def _parse_json(text: str) -> dict[str, Any]:
    try:
        fields = json.loads(text)
    except json.JSONDecodeError as error:
        raise InputError(f"line {error.lineno}: this is not whole JSON, at column {error.colno}") from None
    except ValueError:
        raise InputError("it has a number of thousands of digits") from None
    if not isinstance(fields, dict):
        raise InputError("JSON, but not from Tiled")
    return fields


def _in_plain_words(message: str) -> str:
    """msgspec's messages are like "Expected `int` >= 0 - at `$.layers[1].width`"."""
    fault, _, place = message.rpartition(" - at ") if " - at " in message else (message, "", "")
    field = place.rpartition("$")[2].strip(".`")
    if missing := re.fullmatch(r"Object missing required field `(\w+)`", fault):
        return f"{field}.{missing[1]} is missing".lstrip(".")
    if place.startswith("`key`"):
        return f"{field} must be listed by the tiles' numbers"
    if bound := re.match(r"Expected `\w+` ([<>])=? (\S+)", fault):
        too = "large" if bound[1] == "<" else "small" if float(bound[2]) else "small: it cannot be negative"
        return f"{field} is too {too}"
    if expected := re.match(r"Expected `([\w |]+)`", fault):
        kinds = expected[1].split(" | ")
        return f"{field} must be {next((words for kind, words in _IN_WORDS.items() if kind in kinds), 'a table')}"
    return f"{field} has a value that Tiled does not write"


def properties_of(owner: saved.WithProperties) -> dict[str, Any]:
    listed = owner.properties or []
    if isinstance(listed, dict):
        listed = [saved.Property(name, owner.propertytypes.get(name, ""), value) for name, value in listed.items()]
    return {one.name: _value(one) for one in listed}


def _value(one: saved.Property) -> Any:
    try:
        if one.type == "list":
            return [_value(item) for item in msgspec.convert(one.value, list[saved.Property])]
        if one.type == "class" and isinstance(one.value, str):
            return {member.name: _value(member) for member in one.properties or []}
        if one.type == "int" and isinstance(one.value, float) and one.value.is_integer():
            return int(one.value)
        if (kind := _PROPERTY_TYPES.get(one.type)) and isinstance(one.value, str):
            return msgspec.convert(one.value.strip() or "0", kind, strict=False)
    except (msgspec.ValidationError, UnicodeError):
        raise InputError(f"the property {one.name!r} does not have a value of its type, {one.type}") from None
    return one.value
