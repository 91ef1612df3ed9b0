import ast
from graphlib import TopologicalSorter
from pathlib import Path

import pine_desktop

ROOT = Path(pine_desktop.__file__).parent
MOST_LATE_IMPORTS = 34


def modules():
    for path in ROOT.rglob("*.py"):
        name = ".".join(path.relative_to(ROOT.parent).with_suffix("").parts).removesuffix(".__init__")
        yield name, ast.parse(path.read_text(encoding="utf-8"))


def imports_in(node):
    return [each for each in ast.walk(node) if isinstance(each, ast.Import | ast.ImportFrom)]


def test_there_is_no_cycle_even_through_late_or_type_only_imports():
    trees = dict(modules())
    graph = {
        name: {
            submodule if (submodule := f"{each.module}.{alias.name}") in trees else each.module
            for each in imports_in(tree)
            if isinstance(each, ast.ImportFrom)
            for alias in each.names
        }
        for name, tree in trees.items()
    }
    assert set(TopologicalSorter(graph).static_order()) >= trees.keys()


def test_few_imports_are_late():
    functions = (
        node for _, tree in modules() for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)
    )
    assert len({each for function in functions for each in imports_in(function)}) <= MOST_LATE_IMPORTS
