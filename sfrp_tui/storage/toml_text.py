"""TOML as text: decoding it as people save it, parsing it in linear time, and writing pieces."""

import math
import re
import tomllib
from collections.abc import Mapping
from typing import Any

import tomli_w

from sfrp_tui.core import limits
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.text import clean, shortened

_ENCODINGS = ["utf_8", "cp1252", "utf_16", "utf_32"]
_WIDE_ENCODINGS = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]  # Only these put zeros in text.
_DOCUMENTS = (b"{\\rtf", b"PK\x03\x04", b"%PDF", b"\xd0\xcf\x11\xe0")

# The closing quotes are optional, so that an unclosed string is passed over once only.
STRING = (
    r'"""(?:[^"\\]++|\\[\s\S]|"(?!""))*+"{0,5}'
    r"|'''(?:[^']++|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]++|\\.)*+"?'
    r"|'[^'\n]*+'?"
)
_MANY_DOTS = re.compile(r"\n(?:[^.\n]*+\.){100}")


def decode(content: bytes) -> str:
    """The text of a file in any encoding that an editor offers, with plain line ends."""
    from charset_normalizer import from_bytes  # Slow to load, and a sealed save needs none.

    if content.startswith(_DOCUMENTS):
        raise Unreadable("This is a word processor's document. Save it as plain text.")
    encodings = _WIDE_ENCODINGS if b"\0" in content else _ENCODINGS
    readings = from_bytes(content, cp_isolation=encodings, threshold=math.inf)
    # Not the library's best reading: it takes UTF-8 with a few odd symbols for Windows-1252.
    reading = min(readings, key=lambda each: each.encoding == "cp1252", default=None)
    if reading is None or "\0" in (text := str(reading)):
        raise Unreadable("This is not a text file, or it is damaged. Save it as plain text.")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def parse(text: str) -> dict[str, Any]:
    too_deep = Unreadable(f"It is nested too deeply. Keep it to {limits.NESTING} levels.")
    if _has_endless_key(text):
        raise too_deep
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise too_deep from None
    except tomllib.TOMLDecodeError as error:
        raise Unreadable(f"{shortened(clean(str(error)), 200)}.") from error
    except ValueError as error:
        raise Unreadable("A number in it is far too long.") from error


def _has_endless_key(text: str) -> bool:
    """tomllib takes quadratic time over a key such as a.a.a.a, so that is looked for first."""
    if not _MANY_DOTS.search(f"\n{text}"):
        return False
    bare = re.sub(rf"{STRING}|#.*", "", text)
    return any(run.count(".") > limits.NESTING for run in re.split(r"[\n,=]", bare))


def table(name: str, values: Mapping[str, Any], *, repeated: bool = False) -> str:
    """One table with its header. `repeated` makes it an entry in an array of tables."""
    nested: Any = values
    for key in reversed(name.split(".")):
        nested = {key: nested}
    header = f"[{name}]\n"
    body = tomli_w.dumps(nested).removeprefix(header)
    return f"\n[[{name}]]\n{body}" if repeated else f"\n{header}{body}"


def pairs(values: Mapping[str, Any]) -> str:
    return tomli_w.dumps(values)


def string(text: str) -> str:
    """Text that is free of control characters, as a literal string where that can hold it.

    A literal string parses many times faster than one in double quotes.
    """
    if "'" not in text and "\n" not in text:
        return f"'{text}'"
    if "'''" not in text:
        return f"'''\n{text}'''" if "\n" in text else f"'''{text}'''"
    return pairs({"text": text}).removeprefix("text = ").rstrip("\n")
