"""The command line. Commands import what they need when they run, so that `--help` is fast."""

import errno
import gc
import os
import signal
import sys
import traceback
from contextlib import suppress

import click

from ...reference.errors import DifftestError, InternalError
from ..system.memory_limits import keep_freed_memory, limit_memory, limit_thread_stacks
from . import campaigns, files, findings, toolchains
from .common import EXIT_ERROR, EXIT_INTERRUPTED


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="mlir-difftest")
def cli() -> None:
    """Find, minimize and blame miscompiles and crashes in MLIR.

    Exit status: 0 nothing new, 1 a finding, 2 a usage, set-up or internal error,
    3 inconclusive, 130 interrupted.
    """


def _register_commands() -> None:
    """Add every command of the command modules to `cli`, except the subcommands of a group."""
    values = [
        value
        for module in (campaigns, files, findings, toolchains)
        for value in vars(module).values()
    ]
    groups = [value for value in values if isinstance(value, click.Group)]
    subcommands = [command for group in groups for command in group.commands.values()]
    for value in values:
        if isinstance(value, click.Command) and value not in subcommands:
            cli.add_command(value)


_register_commands()


def _format_error(error: DifftestError | OSError) -> str:
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
        from ..system.paths import describe_full_disk

        return f"error: {describe_full_disk(str(error))}"
    return f"{'internal error' if isinstance(error, InternalError) else 'error'}: {error}"


def _run_command() -> int:
    """Run the command, report its errors, and return the exit status."""
    try:
        status = cli.main(prog_name="mlir-difftest", standalone_mode=False)
        if sys.stdout is not None:
            sys.stdout.flush()
        return status or 0
    except click.ClickException as error:
        error.show()
    except click.Abort, KeyboardInterrupt:
        return EXIT_INTERRUPTED
    except SystemExit as error:
        # Commands return their status. click and rich exit with 1 when a pipe is closed.
        if error.code != 1:
            raise
    except BrokenPipeError:
        pass
    except (DifftestError, OSError) as error:
        click.echo(_format_error(error), err=True)
    except Exception:
        traceback.print_exc()
        click.echo("internal error: please report this, with the command that you ran", err=True)
    return EXIT_ERROR


def _flush_streams() -> None:
    """Flush stdout and stderr, or discard what they hold: a failed flush at exit gives status 120."""
    for descriptor, stream in ((1, sys.__stdout__), (2, sys.__stderr__)):
        with suppress(OSError, ValueError):
            if stream is not None:
                stream.flush()
            continue
        os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)


def main() -> None:
    limit_memory()
    keep_freed_memory()
    limit_thread_stacks()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        status = _run_command()
    except OSError:  # stdout or stderr is not writable
        status = EXIT_ERROR
    _flush_streams()
    gc.freeze()  # skips the collection at exit, which takes a sixth of a short command's time
    sys.exit(status)
