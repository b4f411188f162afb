"""The source of all random decisions that generators make."""

import random
from collections.abc import Callable, Sequence
from math import floor


class Choices:
    """Decisions derived from a stream of fractions in [0, 1). Zero gives the simplest outcome."""

    __slots__ = ("draw_fraction",)

    def __init__(self, draw_fraction: Callable[[], float]) -> None:
        self.draw_fraction = draw_fraction

    @staticmethod
    def from_seed(seed: int | str) -> Choices:
        """Return pseudorandom choices that `seed` determines."""
        return Choices(random.Random(seed).random)

    @staticmethod
    def from_bytes(data: bytes) -> Choices:
        """Return one decision per byte of `data`, then pseudorandom ones seeded by its length."""
        stream, fallback = iter(data), random.Random(len(data)).random
        return Choices(lambda: fallback() if (byte := next(stream, None)) is None else byte / 256)

    def draw_below(self, limit: int) -> int:
        """Return an integer in [0, `limit`)."""
        return floor(self.draw_fraction() * limit)

    def draw_between(self, low: int, high: int) -> int:
        """Return an integer in [`low`, `high`]."""
        return low + floor(self.draw_fraction() * (high - low + 1))

    def draw_bool(self, probability: float) -> bool:
        """Return True with the given `probability`."""
        return self.draw_fraction() >= 1 - probability

    def pick[T](self, items: Sequence[T]) -> T:
        """Return one of `items`, all equally likely."""
        return items[floor(self.draw_fraction() * len(items))]

    def pick_weighted[T](self, items: Sequence[T], weights: Sequence[float]) -> T:
        """Return one of `items`, with probabilities proportional to `weights`."""
        remaining_weight = self.draw_fraction() * sum(weights)
        for item, weight in zip(items, weights, strict=True):
            remaining_weight -= weight
            if remaining_weight < 0:
                return item
        return items[-1]

    def sample[T](self, items: Sequence[T], count: int) -> list[T]:
        """Return up to `count` of `items` in random order, without replacement."""
        remaining = list(items)
        return [
            remaining.pop(self.draw_below(len(remaining))) for _ in range(min(count, len(items)))
        ]

    def maybe_shuffle[T](self, items: Sequence[T], probability: float = 0.3) -> list[T]:
        """Return a copy of `items`, which is shuffled with the given `probability`."""
        return self.sample(items, len(items)) if self.draw_bool(probability) else list(items)

    def draw_permutation(self, size: int) -> list[int]:
        """Return a permutation of `range(size)`."""
        return self.sample(range(size), size)
