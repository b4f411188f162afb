"""Differences between input and output that a particular pass or transform op may cause.

Each module registers the rules of one dialect. Importing the package fills the registry.
"""

from importlib import import_module
from pkgutil import iter_modules

for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")
