"""Affine expressions and maps."""

import operator
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

# A constant, ("d", position), ("s", position) or (operator, left, right).
type Expr = int | tuple[Any, ...]

_OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "*": operator.mul,
    "floordiv": operator.floordiv,
    "mod": operator.mod,
    "ceildiv": lambda a, b: -(-a // b),
}


def make_dim_expr(index: int) -> Expr:
    return "d", index


def evaluate_expr(expr: Expr, dims: Sequence[Any], symbols: Sequence[Any] = ()) -> Any:
    """The value of `expr` for `dims` and `symbols`, which may be numbers or arrays."""
    if isinstance(expr, int):
        return expr
    if len(expr) == 2:
        return dims[expr[1]] if expr[0] == "d" else symbols[expr[1]]
    return _OPERATORS[expr[0]](
        evaluate_expr(expr[1], dims, symbols), evaluate_expr(expr[2], dims, symbols)
    )


def iter_subexpressions(expr: Expr) -> Iterable[Expr]:
    """`expr` and all expressions nested in it, in pre-order."""
    yield expr
    if isinstance(expr, tuple) and len(expr) == 3:
        yield from iter_subexpressions(expr[1])
        yield from iter_subexpressions(expr[2])


def collect_dims(expr: Expr) -> set[int]:
    """The indices of the dims that `expr` uses."""
    return {e[1] for e in iter_subexpressions(expr) if isinstance(e, tuple) and e[0] == "d"}


def format_expr(expr: Expr, parenthesize: bool = False) -> str:
    if isinstance(expr, int):
        return str(expr)
    if len(expr) == 2:
        return f"{expr[0]}{expr[1]}"
    text = (
        f"{format_expr(expr[1], expr[0] != '+')} {expr[0]} {format_expr(expr[2], expr[0] != '+')}"
    )
    return f"({text})" if parenthesize else text


@dataclass(frozen=True)
class AffineMap:
    """A map from `dims` dimensions and `symbols` symbols to `results`."""

    dims: int
    results: tuple[Expr, ...]
    symbols: int = 0

    def __hash__(self) -> int:
        return hash(self._text)

    @staticmethod
    def make_projection(dims: int, positions: Iterable[int]) -> AffineMap:
        """The map from `dims` dimensions to those at `positions`."""
        return _make_projection(dims, tuple(positions))

    @cached_property
    def positions(self) -> tuple[int | None, ...]:
        """For each result, its dim index if it is a single dim, otherwise None."""
        return tuple(e[1] if isinstance(e, tuple) and e[0] == "d" else None for e in self.results)

    @cached_property
    def projected(self) -> tuple[int, ...] | None:
        """The results' dims if the map is a projected permutation."""
        dims = tuple(p for p in self.positions if p is not None)
        return dims if len(set(dims)) == len(self.results) else None

    @cached_property
    def used(self) -> frozenset[int]:
        """The indices of the dims that any result uses."""
        return frozenset(d for e in self.results for d in collect_dims(e))

    def __str__(self) -> str:
        return self._text

    @cached_property
    def _text(self) -> str:
        dims = ", ".join([f"d{i}" for i in range(self.dims)])
        symbols = f"[{', '.join(f's{i}' for i in range(self.symbols))}]" if self.symbols else ""
        return f"affine_map<({dims}){symbols} -> ({', '.join(map(format_expr, self.results))})>"


@lru_cache(maxsize=4096)
def _make_projection(dims: int, positions: tuple[int, ...]) -> AffineMap:
    return AffineMap(dims, tuple(map(make_dim_expr, positions)))
