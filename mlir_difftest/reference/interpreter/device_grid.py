"""Runs a function on every device of a grid. A device blocks where it needs another's data."""

from collections.abc import Callable, Hashable, Sequence
from contextvars import copy_context
from functools import lru_cache
from itertools import product
from math import prod

from greenlet import getcurrent, greenlet

from ..errors import Unsupported
from ..ir.ops import Op
from ..values.value import Value
from .core import UndefinedBehavior

type Index = tuple[int, ...]  # a device's coordinates

MAX_DEVICES = 256


def _replace_coordinates(
    shape: Index, index: Index, axes: Sequence[int], coordinates: Sequence[int]
) -> Index:
    result = list(index)
    for axis, coordinate in zip(axes, coordinates, strict=True):
        if not 0 <= coordinate < shape[axis]:
            raise UndefinedBehavior("a collective names a device outside its group")
        result[axis] = coordinate
    return tuple(result)


@lru_cache(maxsize=4096)
def _list_group(shape: Index, index: Index, axes: Index) -> tuple[Index, ...]:
    members = product(*[range(shape[axis]) for axis in axes])
    return tuple([_replace_coordinates(shape, index, axes, member) for member in members])


class Device:
    """The device at `index` in `grid`, with its end of the collective operations."""

    def __init__(self, grid: Grid, index: Index) -> None:
        self.grid, self.index = grid, index
        self._sequence_numbers: dict[Hashable, int] = {}

    def get_peer(self, axes: Sequence[int], coordinates: Sequence[int]) -> Index:
        """The device that has `coordinates` along `axes`, and this one's along the other axes."""
        return _replace_coordinates(self.grid.shape, self.index, axes, coordinates)

    def get_group(self, axes: Sequence[int]) -> tuple[Index, ...]:
        """The devices that differ from this one only along `axes`; the first axis is the major."""
        return _list_group(self.grid.shape, self.index, tuple(axes))

    def _take_sequence_number(self, channel: Hashable) -> int:
        number = self._sequence_numbers[channel] = self._sequence_numbers.get(channel, 0) + 1
        return number

    def _wait_for_message(self, key: Hashable, op: Op) -> tuple[Op, Value]:
        while key not in self.grid.messages:
            if not self.grid.scheduler.switch():
                raise UndefinedBehavior(f"deadlock: device {self.index} is blocked in {op.name}")
        return self.grid.messages[key]

    def exchange_values(self, op: Op, axes: Sequence[int], value: Value) -> list[Value]:
        """Send `value` to the group along `axes`, and return each member's value in group order."""
        group = self.get_group(axes)
        channel = frozenset(group)
        collective = channel, self._take_sequence_number(channel)
        self.grid.messages[collective, self.index] = op, value
        messages = [self._wait_for_message((collective, member), op) for member in group]
        for other, _ in messages:
            if other is not op and (
                other.name != op.name or other.sig.properties != op.sig.properties
            ):
                raise UndefinedBehavior(
                    f"one device is in {op.name} while another is in a different {other.name}"
                )
        return [member_value for _, member_value in messages]

    def send_value(self, op: Op, destination: Index, value: Value) -> None:
        number = self._take_sequence_number(("to", destination))
        self.grid.messages[number, self.index, destination] = op, value

    def receive_value(self, op: Op, source: Index) -> Value:
        number = self._take_sequence_number(("from", source))
        return self._wait_for_message((number, source, self.index), op)[1]


class Grid:
    """The devices of a grid with `shape`, which run as coroutines."""

    def __init__(self, shape: Sequence[int]) -> None:
        self.shape = tuple(shape)
        if min(shape) < 1 or prod(shape) > MAX_DEVICES:
            raise Unsupported(f"a grid that is empty or has more than {MAX_DEVICES} devices")
        self.indices: list[Index] = list(product(*map(range, shape)))
        self.messages: dict[Hashable, tuple[Op, Value]] = {}
        self.group_results: dict[Hashable, Value] = {}  # computed once for all members of a group
        self.scheduler = getcurrent()

    def run[T](self, program: Callable[[Device], T]) -> list[T]:
        """Each device's result of `program`. In a deadlock, the blocked ops raise `UndefinedBehavior`."""
        results: dict[Index, T] = {}

        def run_device(index: Index) -> None:
            results[index] = program(Device(self, index))

        coroutines = {index: greenlet(run_device) for index in self.indices}
        for index, coroutine in coroutines.items():
            coroutine.gr_context = copy_context()  # holds NumPy's error settings
            coroutine.switch(index)
        made_progress = True
        while blocked := [coroutine for coroutine in coroutines.values() if not coroutine.dead]:
            previous_counts = len(self.messages), len(results)
            for coroutine in blocked:
                coroutine.switch(made_progress)
            made_progress = previous_counts != (len(self.messages), len(results))
        return [results[index] for index in self.indices]
