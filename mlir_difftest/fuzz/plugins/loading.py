"""Loading of plugins, from installed packages and from files, in this process and in workers."""

import sys
import traceback
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from os import PathLike
from pathlib import Path
from types import ModuleType

from ...reference.errors import DifftestError, InternalError, UsageError
from ..loading.compiler_setup import PLUGIN_FILES

ENTRY_POINT_GROUP = "mlir_difftest.plugins"


class PluginError(UsageError):
    """A plugin cannot be loaded, or its code has failed. The message names the plugin."""


@dataclass(frozen=True)
class Plugin:
    """A file with the path `name` and the text `source`, or else the entry point `name`."""

    name: str
    module_name: str
    source: bytes | None = None


_LOADED: dict[str, Plugin] = {}


def get_loaded_plugins() -> tuple[Plugin, ...]:
    return tuple(_LOADED.values())


def find_plugin(module_name: str) -> Plugin | None:
    """Return the plugin that the module `module_name` belongs to: the first from its package."""
    package = module_name.partition(".")[0]
    return next((p for p in _LOADED.values() if p.module_name.partition(".")[0] == package), None)


def _describe_error(error: BaseException) -> str:
    return "".join(traceback.format_exception_only(error)).strip()


def _find_plugin_error(error: BaseException | None) -> PluginError | None:
    """Return the error to report if `error`, or a cause of it, passed through a plugin's code."""
    if error is None or isinstance(error, PluginError):
        return error
    for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
        if plugin := find_plugin(frame.f_globals.get("__name__", "")):
            path, function = frame.f_code.co_filename, frame.f_code.co_name
            location = f"line {line}" if path == plugin.name else f"{path}:{line}"
            return PluginError(
                f"plugin {plugin.name}, {location}, in {function}: {_describe_error(error)}"
            )
    return _find_plugin_error(error.__cause__)


@contextmanager
def attribute_plugin_errors() -> Iterator[None]:
    """Replace an exception from a plugin's code with a `PluginError`."""
    try:
        yield
    except Exception as error:
        is_reported = isinstance(error, DifftestError) and not isinstance(error, InternalError)
        if not is_reported and (plugin_error := _find_plugin_error(error)):
            raise plugin_error from error
        raise


@contextmanager
def _register_plugin(plugin: Plugin) -> Iterator[None]:
    """Record `plugin` as loaded, unless the block that runs its code raises."""
    # The built-in entries go first, so that a conflict is the plugin's error.
    from ..oracle import stages  # noqa: F401

    _LOADED[plugin.name] = plugin
    try:
        yield
    except (Exception, SystemExit) as error:
        plugin_error = _find_plugin_error(error)
        del _LOADED[plugin.name]
        raise plugin_error or PluginError(
            f"plugin {plugin.name}: {_describe_error(error)}"
        ) from error


@cache
def _load_entry_points() -> None:
    from importlib.metadata import entry_points

    for entry_point in sorted(entry_points(group=ENTRY_POINT_GROUP), key=lambda each: each.name):
        if entry_point.name not in _LOADED:
            with _register_plugin(Plugin(entry_point.name, entry_point.module)):
                loaded = entry_point.load()
                if entry_point.attr:
                    loaded()


def _execute_source(path: str, source: bytes) -> None:
    if path in _LOADED:
        if _LOADED[path].source != source:
            raise PluginError(f"plugin {path} has changed since this process loaded it; restart it")
        return
    module = ModuleType(f"_mlir_difftest_plugin_{len(_LOADED)}")
    module.__file__, sys.modules[module.__name__] = path, module
    with _register_plugin(Plugin(path, module.__name__, source)):
        exec(compile(source, path, "exec"), vars(module))
    PLUGIN_FILES.append(path)


def load_plugins(paths: Iterable[str | PathLike[str]] = ()) -> None:
    """Load the installed plugins, and then the Python files `paths`. Each is loaded only once."""
    _load_entry_points()
    for path in paths:
        try:
            source = Path(path).read_bytes()
        except OSError as error:
            raise PluginError(f"cannot read the plugin {path}: {error.strerror}") from None
        _execute_source(str(Path(path).resolve()), source)


def restore_plugins(plugins: Iterable[Plugin]) -> None:
    """Load `plugins`, which `get_loaded_plugins` returned in another process."""
    for plugin in plugins:
        if plugin.source is not None:
            _execute_source(plugin.name, plugin.source)
            continue
        _load_entry_points()
        if plugin.name not in _LOADED:
            raise PluginError(f"plugin {plugin.name} is not installed on a worker")
