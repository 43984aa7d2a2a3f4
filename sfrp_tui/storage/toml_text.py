"""TOML as text: decoding it as people save it, parsing it in linear time, and writing pieces."""

import codecs
import re
import tomllib
from collections.abc import Mapping
from typing import Any

from sfrp_tui.core import limits
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.text import clean, shortened

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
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
    if content.startswith(_DOCUMENTS):
        raise Unreadable("This is a word processor's document. Save it as plain text.")
    try:
        text = content.decode(_encoding(content))
    except UnicodeDecodeError:
        text = content.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")
    if "\0" in text:
        raise Unreadable("This is not a text file, or it is damaged. Save it as plain text.")
    text = text.lstrip("\ufeff")
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def _encoding(content: bytes) -> str:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    # UTF-16 without a mark: every plain letter comes with a zero.
    if content[0:4:2] == b"\0\0" or content[1:4:2] == b"\0\0":
        return "utf-16-be" if content[0] == 0 else "utf-16-le"
    return "utf-8"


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
    import tomli_w

    nested: Any = values
    for key in reversed(name.split(".")):
        nested = {key: nested}
    header = f"[{name}]\n"
    body = tomli_w.dumps(nested).removeprefix(header)
    return f"\n[[{name}]]\n{body}" if repeated else f"\n{header}{body}"


def pairs(values: Mapping[str, Any]) -> str:
    import tomli_w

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
