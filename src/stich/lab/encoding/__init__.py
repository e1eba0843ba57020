"""Moves as action numbers and views as arrays, for PettingZoo and OpenSpiel alike."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from stich.lab.encoding.common import Encoding
from stich.lab.encoding.layout import Field, Layout
from stich.lab.encoding.sticheln import StichelnEncoding
from stich.lab.encoding.stichtag import StichtagEncoding
from stich.rules import Rules

ENCODING_VERSION = 1
"""Of the action numbers and layouts in `docs/research.md`. A version's meaning never changes."""

_ENCODINGS: Mapping[str, Callable[[Any], Encoding]] = {
    "stichtag": StichtagEncoding,
    "sticheln": StichelnEncoding,
}

__all__ = ["ENCODING_VERSION", "Encoding", "Field", "Layout", "encoding_for"]


@cache
def encoding_for(rules: Rules) -> Encoding:
    return _ENCODINGS[rules.name](rules)
