"""Reading words as people type them, and quoting them safely in messages."""

import reprlib
import unicodedata

_LONGEST_WORD = 64
_short = reprlib.Repr()
_short.maxstring = _short.maxother = 40
_short.maxlevel = 2


def fold(text: str) -> str:
    """The word without case, width, spaces or byte-order mark. Overlong text matches no word."""
    if len(text) > _LONGEST_WORD:
        return "…"
    return "".join(unicodedata.normalize("NFKC", text).casefold().split()).lstrip("\ufeff")


def whole_number(value: object) -> int | None:
    """The value as an integer, if it is one or spells one."""
    if isinstance(value, str):
        digits = fold(value)
        return int(digits) if digits.isdecimal() else None
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        return None
    return int(value.__index__())


def quote(value: object) -> str:
    """A short rendering of someone's input, with control characters escaped."""
    return _short.repr(value)
