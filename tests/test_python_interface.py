"""The rules as a library: the manual's example runs, and nothing that was released has gone.

Run as a script in a release's checkout, this prints that release's list of names.
"""

import ast
import doctest
import inspect
import pkgutil
from pathlib import Path

ROOT = Path(__file__).parents[1]
RELEASED = ROOT / "tests" / "fixtures" / "python-interface.txt"


def defined_in(body):
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name, node
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            yield from ((name.id, node) for it in targets for name in ast.walk(it) if isinstance(name, ast.Name))


def set_on_self(tree):
    found = (node for node in ast.walk(tree) if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store))
    return [node.attr for node in found if ast.unparse(node.value) == "self"]


def public_names():
    yield "game.storage.games:load_game"
    for path in sorted([*Path("game/engines").rglob("*.py"), Path("game/match.py")]):
        module = ".".join(path.with_suffix("").parts)
        for name, node in defined_in(ast.parse(path.read_text("utf-8")).body):
            members = [*dict(defined_in(node.body)), *set_on_self(node)] if isinstance(node, ast.ClassDef) else []
            if not name.startswith("_"):
                yield f"{module}:{name}"
                yield from (f"{module}:{name}.{it}" for it in dict.fromkeys(members) if not it.startswith("_"))


def parameters(name):
    """As `a`, or `b=1` if it may be left out. Raises if there is no such name."""
    try:
        found = pkgutil.resolve_name(name)
    except AttributeError:
        owner, _, attribute = name.rpartition(".")
        bases = [base for base in pkgutil.resolve_name(owner).__mro__ if base.__module__.startswith("game.")]
        trees = [ast.parse(inspect.getsource(base)) for base in bases]
        if not any(attribute in [*set_on_self(tree), *dict(defined_in(tree.body[0].body))] for tree in trees):
            raise
        return []
    call = found.__init__ if inspect.isclass(found) else found
    if not inspect.isfunction(call) or not call.__module__.startswith("game."):
        return []
    return [str(it.replace(annotation=it.empty)) for it in inspect.signature(call).parameters.values()]


def test_every_released_name_is_there_and_takes_the_same_arguments():
    for line in RELEASED.read_text("utf-8").splitlines():
        name, *released = line.split("\t")
        now = parameters(name)
        assert now[: len(released)] == released, name
        assert all("=" in added for added in now[len(released) :]), name


def test_the_manuals_example_runs():
    example = (ROOT / "docs" / "python.md").read_text("utf-8").replace("```", "")
    runner = doctest.DocTestRunner()
    failed, tried = runner.run(doctest.DocTestParser().get_doctest(example, {}, "python.md", None, 0))
    assert tried and not failed


if __name__ == "__main__":
    for name in public_names():
        print(name, *parameters(name), sep="\t")
