import ast
from collections import Counter
from pathlib import Path

import game


def test_no_public_class_shares_its_name_with_another():
    modules = (ast.parse(path.read_bytes()) for path in Path(game.__file__).parent.rglob("*.py"))
    names = Counter(
        node.name
        for module in modules
        for node in module.body
        if isinstance(node, ast.ClassDef) and not node.name.startswith("_")
    )
    assert len(names) > 100
    assert [name for name, count in names.items() if count > 1] == []
