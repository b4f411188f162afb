"""A differential fuzzer for MLIR. docs/api.md and docs/plugins.md describe the names below.

Each is imported on first use, because the command line imports this package even for `--help`.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .api import *  # noqa: F403
    from .fuzz.plugins.definitions import *  # noqa: F403
else:
    _MODULES = ".api", ".fuzz.plugins.definitions"

    def __getattr__(name):
        if name == "__all__":
            return [each for module in _MODULES for each in import_module(module, __name__).__all__]
        # `from . import fuzz` asks for the attribute before it imports the subpackage.
        if not name.startswith("_") and name not in ("api", "fuzz", "generators", "reference"):
            for module in _MODULES:
                if name in (exporter := import_module(module, __name__)).__all__:
                    return getattr(exporter, name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__():
        return __getattr__("__all__")
