"""A module together with the function to check."""

from dataclasses import dataclass, field

from .ops import Op, collect_functions
from .printer import print_ops


@dataclass(slots=True)
class Program:
    """A module, and the name of the function under test. A generated transform script stays text in
    custom form, which is more portable than its generic form."""

    module: Op
    function: str = "f"
    script: str = ""
    _text: str = field(default="", init=False, compare=False, repr=False)

    @property
    def entry(self) -> Op:
        return collect_functions(self.module)[self.function]

    def format_body(self, indent: str = "") -> str:
        """The generic form of the module's ops, followed by the script."""
        if indent:
            return print_ops(self.module.body.ops, indent) + self.script
        self._text = self._text or print_ops(self.module.body.ops) + self.script
        return self._text

    def text(self, name: str = "", indent: str = "") -> str:
        """The text of the whole module, with the symbol name `name` if that is not empty."""
        sig = self.module.sig
        properties = f'sym_name = "{name}"' if name else sig.properties
        prefix = f" <{{{properties}}}>" if properties else ""
        suffix = f" {{{sig.discardable}}}" if sig.discardable else ""
        body = self.format_body(indent) or "^bb0:\n"
        return f'"builtin.module"(){prefix} ({{\n{body}}}){suffix} : () -> ()'
