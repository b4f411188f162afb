"""Error types. The type says who has to act: the user, the toolchain's owner or this project."""

from .reasons import Reason


class DifftestError(Exception):
    """Base of every error that is reported as a message rather than a traceback."""


class UsageError(DifftestError):
    """The user's command or file has to change."""


class ToolchainError(DifftestError):
    """The compiler or container engine is missing or unusable."""


class InternalError(DifftestError):
    """A bug in this project, such as an exception in the interpreter. It is never a verdict."""


class Unsupported(DifftestError):
    """IR that cannot be evaluated. The verdict is `inconclusive`, with the reason `code`."""

    def __init__(self, message: str, code: Reason = Reason.UNSUPPORTED) -> None:
        super().__init__(message)
        self.code = code


class ParseError(Unsupported):
    """Text that is not the generic form as `mlir-opt` prints it."""


class Declined(DifftestError):
    """A reimplemented pass refuses its input, as the real one may with a diagnostic."""


class UndefinedInput(DifftestError):
    """An interpreted function has undefined behaviour for the arguments that the user gave."""
