"""The built-in families and their scenarios: pipelines, each paired with programs to run it on."""

from importlib import import_module
from pkgutil import iter_modules

from ..registry import Family, register_family

register_family("vector", Family(2400, 200, weight=0.6))
register_family("arith", Family(2400, 40, weight=0.7, max_pipelines=3))
register_family("linalg", Family(1200, 40, weight=3, max_pipelines=15, chunk_size=100))
register_family("shard", Family(900, 30, weight=0.5, max_pipelines=1, chunk_size=50))
register_family("memory", Family(1800, 15, weight=3, max_pipelines=20, chunk_size=50))
register_family("lowering", Family(900, 15, weight=3, max_pipelines=20, chunk_size=50))
register_family(
    "variants", Family(1200, 10, weight=1.5, max_pipelines=20, chunk_size=50, is_varied=True)
)

for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")
