"""Walks through every scene, for the screenshots and for the test that nothing overlaps or is cut off.

Each module here has `tour(driver)`, which starts on the title and yields a name at each sight.
"""

import importlib
import pkgutil
from collections.abc import Callable, Iterator

from tests.drivers.driver import Driver


def tours() -> dict[str, Callable[[Driver], Iterator[str]]]:
    names = [module.name for module in pkgutil.iter_modules(__path__)]
    return {name: importlib.import_module(f"{__name__}.{name}").tour for name in names}
