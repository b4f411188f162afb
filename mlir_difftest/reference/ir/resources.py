"""`dense_resource` constants, whose data MLIR keeps in a separate section of the file.

In memory the data is part of the resource key, as in `dense_resource<embedded$name$0x0100000003>`.
An op is therefore self-contained: it can be copied between modules, and the compiler's output
identifies the data although `--mlir-print-local-scope` omits the section. The section is
regenerated from the keys whenever text goes to a compiler. Large data is a digest in the key; see
`large_literals`.

A resource without data is elided. `dense_resource<elided$name>` marks one whose contents are
unknown but equal wherever the key is equal, so the interpreter may use pseudo-random contents.
"""

import re
from itertools import count

from .large_literals import DIGEST, get_digits
from .ops import Op
from .scanning import STRING

RESOURCE_PREFIX = "dense_resource<"
# The key that `--mlir-elide-elementsattrs-if-larger` prints for all constants alike.
_ANONYMOUS_KEY = "__elided__"
_ALIGNMENT_DIGITS = 8

_KEY = rf"[\w$.-]+|{STRING}"
_REFERENCE = re.compile(rf"{RESOURCE_PREFIX}({_KEY})>")
_BLOB_ENTRY = re.compile(rf'(?<![\w$.-])({_KEY})\s*:\s*"0x([0-9A-Fa-f]{{8,}}|{DIGEST})"')
_EMBEDDED_KEY = re.compile(rf"(?<![\w$.])embedded\$(\w+)\$0x([0-9A-Fa-f]+|{DIGEST})(?![\w$.])")
_ELIDED_KEY = re.compile(r"(?<![\w$.])elided\$(\w+)(?![\w$.])")


def embed_resources(generic_text: str, source_text: str, name_anonymous: bool = False) -> str:
    """Rewrite the resource keys of `generic_text` to include the data that `source_text` defines.

    With `name_anonymous`, each occurrence of `__elided__` becomes a separate elided resource.
    Otherwise it stays as it is, and cannot be evaluated.
    """
    if RESOURCE_PREFIX not in generic_text:
        return generic_text
    section = source_text[source_text.find("{-#") :] if "{-#" in source_text else ""
    blobs = {key.strip('"'): blob for key, blob in _BLOB_ENTRY.findall(section)}
    anonymous_indices = count()

    def rewrite_reference(match: re.Match[str]) -> str:
        key = match[1].strip('"')
        if _EMBEDDED_KEY.fullmatch(key) or _ELIDED_KEY.fullmatch(key):
            return match[0]
        # Escaping keeps distinct keys distinct.
        name = re.sub(r"^\d|[^A-Za-z0-9_]", lambda char: f"_{ord(char[0]):x}_", key) or "_"
        if key in blobs:
            return f"{RESOURCE_PREFIX}embedded${name}$0x{blobs[key]}>"
        if key == _ANONYMOUS_KEY:
            if not name_anonymous:
                return match[0]
            name += str(next(anonymous_indices))
        return f"{RESOURCE_PREFIX}elided${name}>"

    return _REFERENCE.sub(rewrite_reference, generic_text)


def attach_resource_section(text: str) -> str:
    """Prepend the section that defines the embedded keys of one module. Line numbers are kept."""
    blobs = {match[0]: match[2] for match in _EMBEDDED_KEY.finditer(text)}
    if not blobs:
        return text
    entries = ", ".join(f'{key}: "0x{blob}"' for key, blob in blobs.items())
    return f"{{-# dialect_resources: {{builtin: {{{entries}}}}} #-}} {text}"


def restore_resource_names(text: str) -> str:
    """Shorten the keys to the user's names, in text that includes its resource section."""
    if RESOURCE_PREFIX not in text:
        return text
    return _ELIDED_KEY.sub(r"\1", _EMBEDDED_KEY.sub(r"\1", text))


def decode_resource(key: str) -> str | None:
    """Return the hexadecimal data in `key`, without its alignment, or None if it has none."""
    match = _EMBEDDED_KEY.fullmatch(key)
    return get_digits(match[2])[_ALIGNMENT_DIGITS:] if match else None


def is_named_elided(key: str) -> bool:
    return _ELIDED_KEY.fullmatch(key) is not None


def find_elided_keys(root: Op) -> set[str]:
    """Return the keys of the resources without data that `root` and its nested ops refer to."""
    return {
        key
        for op in root.walk()
        for text in op.sig.texts.values()
        for key in _REFERENCE.findall(text)
        if not _EMBEDDED_KEY.fullmatch(key)
    }
