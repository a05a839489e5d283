"""A type's name has one meaning in the whole source, with or without an underscore before it."""

import ast
from collections import defaultdict
from pathlib import Path

import retrocluedo

SOURCE = Path(retrocluedo.__path__[0])


def type_names(source):
    """A module's classes and type aliases. An alias is a name in mixed case, with a capital."""
    for node in ast.parse(source).body:
        match node:
            case ast.Assign(value=ast.Call(ast.Name("TypeVar" | "TypeVarTuple" | "ParamSpec"))):
                pass
            case ast.ClassDef(name):
                yield name.lstrip("_")
            case ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name)):
                name = name.lstrip("_")
                if name[:1].isupper() and not name.isupper():
                    yield name


def test_classes_and_aliases_count_as_types():
    source = "class _Step: ...\nOwner = int\nSIZE = 6\nsize = 6\nTs = TypeVarTuple('Ts')"
    assert list(type_names(source)) == ["Step", "Owner"]


def test_no_type_name_is_defined_twice():
    homes = defaultdict(list)
    for path in SOURCE.rglob("*.py"):
        home = path.relative_to(SOURCE).as_posix()
        for name in type_names(path.read_text("utf-8")):
            homes[name].append(home)
    assert homes["Card"] == ["cluedo/cards.py"]
    assert {name: paths for name, paths in homes.items() if len(paths) > 1} == {}
