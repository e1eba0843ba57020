"""The coach's texts in each language."""

import json
from functools import cache
from importlib.resources import files
from typing import Any

LANGUAGES = ("en", "de", "ja")


@cache
def _texts(language: str) -> dict[str, Any]:
    if language not in LANGUAGES:
        raise ValueError(f"There is no language {language!r}. Choose {', '.join(LANGUAGES)}.")
    texts: dict[str, Any] = json.loads(
        (files(__package__) / "texts" / f"{language}.json").read_bytes()
    )
    return texts


class Words:
    def __init__(self, language: str) -> None:
        self.language, self._texts = language, _texts(language)

    def __call__(self, key: str, **values: object) -> str:
        return str(self._texts[key]).format(**values)

    def number(self, value: float, pattern: str = "0.#") -> str:
        from babel.numbers import format_decimal

        digits = len(pattern.partition(".")[2])
        return format_decimal(round(value, digits) + 0.0, pattern, self.language)

    def amount(self, key: str, value: float) -> str:
        """A number with its unit, as in `6.2 pain points`."""
        count = self.number(value)
        one, other = self._texts[key]
        return str(one if count == "1" else other).format(count=count)

    def often(self, chance: float) -> str:
        return self.amount("times_in_ten", round(chance * 10))
