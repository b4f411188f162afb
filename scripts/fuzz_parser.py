"""Fuzzes the parser with Atheris. Any text must parse and print, or be rejected with a message.

The arguments are libFuzzer's, such as `-runs=100000` or `-max_total_time=60`.
"""

import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["mlir_difftest.reference.ir"]):
    from mlir_difftest.reference.ir import attributes, parser, printer, types

from mlir_difftest.fuzz.compilers.discovery import select_compiler
from mlir_difftest.generators.programs import sample_cases
from mlir_difftest.generators.registry import FAMILIES, get_enabled_scenarios
from mlir_difftest.reference.errors import Unsupported


def parse_input(data: bytes) -> None:
    try:
        module = parser.parse_module(data.decode(errors="surrogateescape"))
        printer.print_op(module)
        for op in module.walk():
            for text in op.sig.texts.values():
                attributes.DECODED[text]
    except Unsupported:
        pass
    if len(types.KNOWN_TYPES) > 100_000:  # a real compiler names few types, so they are all kept
        types.KNOWN_TYPES.clear()


def main() -> None:
    features = select_compiler().features
    with tempfile.TemporaryDirectory() as seed_directory:
        for n, (_, program) in enumerate(
            sample_cases(get_enabled_scenarios(features, FAMILIES), features, 0, 40)
        ):
            Path(seed_directory, str(n)).write_text(printer.print_op(program.module))
        atheris.Setup([*sys.argv, "-max_len=1500", seed_directory], parse_input)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
