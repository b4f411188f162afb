"""Passes with random options, limited to those that a compiler accepts."""

from ..reference.ir.pipeline import Pass
from .choices import Choices
from .registry import register_option_probe


class PassTemplate:
    """The pass `name`, nested in `anchor`, with one random alternative of each of `options`.

    Each of `options` lists its alternatives separated by `|`. An empty alternative omits the
    option, and so does one that the compiler lacks.
    """

    def __init__(self, name: str, *options: str, anchor: tuple[str, ...] = ()) -> None:
        self.name, self.anchor = name, anchor
        self._options = [
            [
                (text, text and register_option_probe(name, text.partition("=")[0]))
                for text in alternatives.split("|")
            ]
            for alternatives in options
        ]

    def instantiate(self, choices: Choices, features: frozenset[str]) -> Pass:
        """Return the pass with random options that are in `features`."""
        picked = [choices.pick(alternatives) for alternatives in self._options]
        options = " ".join(text for text, feature in picked if feature in features)
        return Pass(self.name, options, self.anchor)
