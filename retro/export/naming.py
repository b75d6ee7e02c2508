"""What Python code and data files name: the modules that they import, and the paths that they spell out.

Nothing is run. A path is followed through `/`, `+`, f-strings, joins, variables and the parameters of functions, and
whatever cannot be known is left as a gap.
"""

import ast
import itertools
import json
import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from xml.etree import ElementTree

GAP = "\0"
"""In a path, text that the code works out as it runs."""
WILDCARD = "\1"
"""In a path, the `*` of a glob."""

_HOME = "~"
"""In a path, a folder of the player's. The author's own may hold the game, and must not be taken for it."""

_JOINS = {"Path", "PurePath", "join", "joinpath", "with_name", "listdir", "scandir", "walk", "open"}
_LISTINGS = {"iterdir", "listdir", "scandir"}
_GLOBS = {"glob": "", "iglob": "", "rglob": "**/"}
_MAKE_PATH_OBJECTS = {
    *("Path", "PurePath", "joinpath", "with_name", "files", "cwd", "home"),
    *("resolve", "absolute", "expanduser"),
}
_IMPORTS = {"import_module", "__import__"}
_UNCHANGED = {
    *("str", "fspath", "abspath", "realpath", "normpath", "expanduser", "resolve", "absolute"),
    *("sorted", "list", "tuple"),
}
_GAPS = re.compile(f"{GAP}+")
_FIELD = re.compile(r"\{[^{}]*\}|%[-+ 0-9.]*[sdi]")
_SUFFIX = re.compile(r"\.\w*[^\W\d]\w*$")
_PROSE = re.compile(r"(?<!\S)(?:[^\W\d]+,? ){3}")
_SEPARATORS = (r"""[\n\t"'=,;:]""", r"""[\s"'=,;]""")
_MOST_SPELLINGS = 50


def imports_of(tree: ast.AST, package: str = "") -> set[str]:
    """Wherever they stand. A name taken from a module may be a module too."""
    names: set[str] = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            above = package.rsplit(".", node.level - 1)[0] if node.level else ""
            module = ".".join(filter(None, (above, node.module)))
            names |= {module, *(f"{module}.{alias.name}" for alias in node.names if alias.name != "*")}
    return names - {""}


def strings_of(text: str) -> set[str]:
    """Those of a data file, any of which may be another file's name."""
    try:
        if text.lstrip().startswith("<"):
            elements = ElementTree.fromstring(text).iter()
            return {value for each in elements for value in (*each.attrib.values(), (each.text or "").strip())}
        return set(_json_strings(json.loads(text)))
    except (ValueError, RecursionError, ElementTree.ParseError):
        # A sentence that mentions a file, as credits or a comment may, does not make it part of the game.
        lists = "\n".join(line for line in text.split("\n") if not _PROSE.search(line))
        quoted = re.split(r'[\n"]', text)
        return {part.strip() for part in itertools.chain(quoted, *(re.split(marks, lists) for marks in _SEPARATORS))}


def _json_strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for each in [*value, *value.values()] if isinstance(value, dict) else value:
            yield from _json_strings(each)


def _last_name(node: ast.AST) -> str:
    return node.id if isinstance(node, ast.Name) else node.attr if isinstance(node, ast.Attribute) else ""


def _takes_a_path(call: ast.Call) -> bool:
    name, arguments = _last_name(call.func), call.args
    is_text_join = name == "join" and len(arguments) == 1 and not isinstance(arguments[0], ast.Starred)
    return name in {*_JOINS, *_GLOBS, *_IMPORTS, "files"} and not is_text_join


def _source_name(node: ast.expr) -> str:
    """That under which its values are known: a variable's, or for a call what the function returns."""
    return f"{_last_name(node.func)}()" if isinstance(node, ast.Call) else _last_name(node)


def _is_joined_text(node: ast.AST) -> bool:
    return isinstance(node, ast.JoinedStr) or (isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add))


def has_suffix(text: str) -> bool:
    return bool(_SUFFIX.search(text))


class Code:
    """Some modules, read together. Variables go by their names alone, whichever scope they are in."""

    def __init__(self, trees: Iterable[ast.AST]) -> None:
        nodes = [node for tree in trees for node in ast.walk(tree)]
        self.words = {node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)}
        self._values: dict[str, list[ast.expr]] = defaultdict(list)
        self._known: dict[str, set[str]] = {}
        functions = dict(_parameters(nodes))
        for node in nodes:
            for name, value in _bindings(node, functions):
                self._values[name].append(value)

    def paths(self, node: ast.AST) -> Iterator[tuple[str, bool]]:
        """Each text that may be a path, and whether the code certainly uses it as one."""
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            return  # a docstring
        if isinstance(node, ast.Constant | ast.JoinedStr | ast.BinOp | ast.Call):
            yield from ((text, self._is_path(node)) for text in self._spellings(node))
        yield from self._paths_inside(node)

    def lists_a_nameless_folder(self, tree: ast.AST) -> bool:
        """That is most often its own, where a pattern could not tell the game's files from the author's others."""
        calls = (node for node in ast.walk(tree) if isinstance(node, ast.Call) and _last_name(node.func) in _LISTINGS)
        folders = (self._spellings([*call.args, getattr(call.func, "value", call.func)][0]) for call in calls)
        return any(spellings <= {GAP, ".", ""} for spellings in folders)

    def _is_path(self, node: ast.AST) -> bool:
        """Whether the expression makes or uses a path. In any other place, "Music" is a word and not a folder."""
        match node:
            case ast.Call():
                return _takes_a_path(node)
            case ast.BinOp(left, ast.Div(), right):  # a number may come out of the same table as a word
                return GAP not in self._spellings(right) or self._may_be_a_path_object(left, set())
        return False

    def _may_be_a_path_object(self, node: ast.AST, seen: set[str]) -> bool:
        match node:
            case ast.Call(function) if _last_name(function) in _MAKE_PATH_OBJECTS:
                return True
            case ast.Attribute(_, "parent" | "parents"):
                return True
            case ast.BinOp(left, ast.Div(), right):
                return GAP not in self._spellings(right) or self._may_be_a_path_object(left, seen)
            case ast.Name() | ast.Attribute() | ast.Call() if (name := _source_name(node)) not in seen:
                seen.add(name)
                parts = self._values[name]
            case ast.Subscript(value):
                parts = [value]
            case ast.List(parts) | ast.Tuple(parts) | ast.Dict(_, parts) | ast.BoolOp(_, parts):
                pass
            case ast.IfExp(_, one, other):
                parts = [one, other]
            case _:
                return False
        return any(self._may_be_a_path_object(part, seen) for part in parts)

    def _paths_inside(self, node: ast.AST) -> Iterator[tuple[str, bool]]:
        """A part of a longer path does not count by itself: art/hero.png is not all of art."""
        for child in ast.iter_child_nodes(node):
            if self._is_path(node) and isinstance(child, ast.Attribute):
                yield from self._paths_inside(child.value)
            elif self._is_path(node) and (self._is_path(child) or isinstance(child, ast.Constant)):
                yield from self._paths_inside(child)
            elif _is_joined_text(node) and (_is_joined_text(child) or isinstance(child, ast.Constant)):
                yield from (found for found in self.paths(child) if found[1] or has_suffix(found[0]))
            else:
                yield from self.paths(child)

    def _spellings(self, node: ast.AST) -> set[str]:
        match node:
            case ast.Constant(str(text)):
                return {text}
            case ast.Attribute(_, "sep"):
                return {"/"}
            case ast.Subscript(_, ast.Constant("HOME" | "USERPROFILE")) | ast.Call(ast.Attribute(_, "home")):
                return {_HOME}
            case ast.Call(_, [ast.Constant("HOME" | "USERPROFILE"), *_]):
                return {_HOME}
            case ast.Call(ast.Attribute(path, "with_suffix"), [suffix]):
                return self._joined("", [path, suffix])
            case ast.Name() | ast.Attribute():
                return self._variable(_last_name(node))
            case ast.FormattedValue(value) | ast.Subscript(value):
                return self._spellings(value) | {GAP}
            case ast.List(parts) | ast.Tuple(parts) | ast.Set(parts) | ast.Dict(_, parts):
                return {text for part in parts for text in self._spellings(part)} or {GAP}
            case ast.IfExp(_, one, other):
                return self._spellings(one) | self._spellings(other)
            case ast.JoinedStr(parts):
                return self._joined("", parts)
            case ast.Call(
                ast.Attribute(ast.Constant("/") | ast.Attribute(_, "sep"), "join"), [ast.List(parts) | ast.Tuple(parts)]
            ):
                return self._joined("/", parts)
            case ast.BinOp(left, ast.Div(), right) if self._is_path(node):
                return self._joined("/", [left, right])
            case ast.BinOp(left, ast.Add(), right):
                return self._joined("", [left, right])
            case ast.BinOp(form, ast.Mod()) | ast.Call(ast.Attribute(form, "format")):
                return {_FIELD.sub(GAP, text) for text in self._spellings(form)}
            case ast.Call(function, arguments) if _takes_a_path(node):
                return self._called(function, arguments)
            case ast.Call(function, arguments) if _last_name(function) in _UNCHANGED:
                return self._joined("", arguments[:1] or [getattr(function, "value", function)])
        return {GAP}

    def _called(self, function: ast.expr, arguments: list[ast.expr]) -> set[str]:
        name, owner = _last_name(function), [function.value] if isinstance(function, ast.Attribute) else []
        if name in _IMPORTS or name == "files":
            folders = {text.replace(".", "/") for text in self._joined("", arguments[:1])}
            return folders if name == "files" else {text + end for text in folders for end in (".py", "/__init__.py")}
        if name in _GLOBS:
            patterns = itertools.product(self._joined("", owner), self._joined("", arguments[:1]))
            return {re.sub(r"[*?]|\[.*?\]", WILDCARD, f"{folder}/{_GLOBS[name]}{text}") for folder, text in patterns}
        if name == "with_name":
            return self._joined("", arguments)
        if name == "open":  # its other arguments are modes
            return self._joined("", owner) | self._joined("", arguments[:1])
        return self._joined("/", owner + arguments if name == "joinpath" else arguments)

    def _joined(self, separator: str, parts: list[ast.expr]) -> set[str]:
        """Where there are too many ways to spell it, the part with the most becomes a gap."""
        choices = [self._spellings(part) for part in parts]
        while math.prod(map(len, choices)) > _MOST_SPELLINGS:
            choices[choices.index(max(choices, key=len))] = {GAP}
        return {_GAPS.sub(GAP, separator.join(texts)) for texts in itertools.product(*choices)}

    def _variable(self, name: str) -> set[str]:
        if name not in self._known:
            self._known[name] = {GAP}  # for one that is made from itself
            texts = {text for value in self._values[name] for text in self._spellings(value)}
            self._known[name] = texts if 0 < len(texts) <= _MOST_SPELLINGS else {GAP}
        return self._known[name]


def _parameters(nodes: list[ast.AST]) -> Iterator[tuple[str, ast.arguments]]:
    """Those of each function and class, by the name with which it is called."""
    for node in nodes:
        if isinstance(node, ast.FunctionDef):
            yield node.name, node.args
        elif isinstance(node, ast.ClassDef):
            yield from ((node.name, given) for name, given in _parameters([*node.body]) if name == "__init__")


def _bindings(node: ast.AST, functions: dict[str, ast.arguments]) -> Iterator[tuple[str, ast.expr]]:
    match node:
        case ast.Assign(targets, value):
            yield from ((_last_name(each), value) for target in targets for each in getattr(target, "elts", [target]))
        case ast.AnnAssign(target, _, ast.expr() as value) | ast.For(target, value) | ast.comprehension(target, value):
            yield from ((_last_name(each), value) for each in getattr(target, "elts", [target]))
        case ast.FunctionDef(name):
            results = (each.value for each in ast.walk(node) if isinstance(each, ast.Return))
            yield from ((f"{name}()", value) for value in results if value)
        case ast.keyword(str(name), value):
            yield name, value
        case ast.arguments(args=parameters, defaults=defaults):
            yield from zip((each.arg for each in reversed(parameters)), reversed(defaults), strict=False)
        case ast.Call(function, arguments) if _last_name(function) in functions:
            names = (each.arg for each in functions[_last_name(function)].args if each.arg not in ("self", "cls"))
            yield from zip(names, arguments, strict=False)
