"""Habits that keep the source plain to read."""

import ast
from collections import defaultdict
from functools import cache

import pytest

from tests.helpers import ROOT

pytestmark = pytest.mark.slow


@cache
def every_node():
    files = sorted((ROOT / "blackjack_tui").rglob("*.py"))
    trees = {file.relative_to(ROOT): ast.parse(file.read_text(encoding="utf-8")) for file in files}
    return [(file, node) for file, tree in trees.items() for node in ast.walk(tree)]


def test_each_class_name_is_used_once():
    """A message within a widget goes by the widget's name as well, so it is left out."""
    homes = defaultdict(list)
    for file, node in every_node():
        if isinstance(node, ast.Module):
            for kind in node.body:
                if isinstance(kind, ast.ClassDef):
                    homes[kind.name.lstrip("_")].append(str(file))
    repeated = {name: files for name, files in homes.items() if len(files) > 1}
    assert not repeated, str(repeated)


def is_parallel_assignment(node):
    if not (isinstance(node, ast.Assign) and isinstance(node.value, ast.Tuple)):
        return False
    target = node.targets[0]
    if not isinstance(target, ast.Tuple):
        return False
    swaps = sorted(map(ast.unparse, target.elts)) == sorted(map(ast.unparse, node.value.elts))
    return not swaps


def test_a_line_makes_one_assignment_unless_it_unpacks_or_swaps():
    assert [f"{file}:{node.lineno}" for file, node in every_node() if is_parallel_assignment(node)] == []
