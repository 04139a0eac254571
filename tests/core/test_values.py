"""Values are passed between modes, screens and the writer's thread, so none of them may change."""

from dataclasses import is_dataclass
from importlib import import_module
from pkgutil import walk_packages

CHANGEABLE = {"Node", "Person", "Record", "Scores", "Settings", "OldSettings"}


def test_only_a_few_named_dataclasses_can_be_changed():
    packages = map(import_module, ("game.core", "game.storage", "game.table.modes"))
    modules = [import_module(each.name) for top in packages for each in walk_packages(top.__path__, f"{top.__name__}.")]
    kinds = [kind for module in modules for kind in vars(module).values() if is_dataclass(kind)]
    public = [kind for kind in kinds if isinstance(kind, type) and not kind.__name__.startswith("_")]
    assert {kind.__name__ for kind in public if not kind.__dataclass_params__.frozen} == CHANGEABLE
