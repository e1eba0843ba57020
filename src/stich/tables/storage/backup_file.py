"""The file that a backup is kept in: gzipped JSON Lines, written and read as a stream.

    {"format": "stich-backup", "version": 1, "created": "2026-01-31T20:00:00+00:00"}
    ["settings", "secret", "..."]
    ["events", "7KQM3XWD", 1, "{...}", 1769889600.25]
    {"rows": 2, "sha256": "..."}

The checksum covers the rows' values, not their spelling, so a copy that was unpacked, or given
other line ends, is as good as the original.
"""

import codecs
import gzip
import hashlib
import io
import zlib
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from typing import IO, Any

import orjson

FORMAT, VERSION = "stich-backup", 1
COLUMNS: dict[str, dict[str, type]] = {
    "settings": {"name": str, "value": str},
    "events": {"code": str, "version": int, "data": str, "at": float},
    "waiting": {"code": str, "version": int, "at": float},
    "reviews": {"code": str, "game": int, "seat": int, "data": str},
}
"""Of version 1, whatever becomes of the schema. Who is online is not worth keeping."""
_TYPES = {table: [str, *columns.values()] for table, columns in COLUMNS.items()}
_LONGEST_LINE = 64 * 2**20

Entry = list[Any]
"""A table's name, then the values of one of its rows."""


class BackupError(Exception):
    """The message is one line that names the cause."""


class _Seal:
    """What the last line says of the rows before it."""

    def __init__(self) -> None:
        self._rows, self._hash = 0, hashlib.sha256()

    def add(self, entry: Entry) -> None:
        self._rows += 1
        self._hash.update(("\0".join(map(str, entry)) + "\0").encode())

    def to_dict(self) -> dict[str, Any]:
        return {"rows": self._rows, "sha256": self._hash.hexdigest()}


def write_entries(file: IO[bytes], entries: Iterable[Entry]) -> None:
    created, seal = datetime.now(UTC).isoformat(timespec="seconds"), _Seal()
    with io.BufferedWriter(gzip.GzipFile("", "wb", 3, file), 2**16) as packed:

        def write(line: object) -> None:
            packed.write(orjson.dumps(line, option=orjson.OPT_APPEND_NEWLINE))

        write({"format": FORMAT, "version": VERSION, "created": created})
        for entry in entries:
            seal.add(entry)
            write(entry)
        write(seal.to_dict())


def read_entries(file: io.BufferedReader) -> Iterator[Entry]:
    """Damage may show only after the last entry, so trust none of them before the end."""
    if file.peek(16).startswith(b"SQLite format 3"):
        raise BackupError(
            "it is a SQLite database, not a backup. Make one of it with "
            "stich backup FILE --database sqlite:///THAT_FILE"
        )
    lines, seal = _lines(file), _Seal()
    _check_header(next(lines, (0, None))[1])
    for number, line in lines:
        if isinstance(line, dict):
            if line != seal.to_dict():
                raise BackupError("it is damaged (its checksum is wrong)")
            if next(lines, None):
                raise BackupError(f"it is damaged (something follows its end in line {number})")
            return
        types = [*map(type, line)] if isinstance(line, list) else []
        if types[:1] != [str] or types != _TYPES.get(line[0]):
            raise BackupError(f"it is damaged or cut short (line {number} can't be read)")
        seal.add(line)
        yield line
    raise BackupError("it is cut short")


def is_backup(file: io.BufferedReader) -> bool:
    """By its first line alone."""
    try:
        return _is_header(next(_lines(file), (0, None))[1])
    except BackupError:
        return False


def _is_header(line: Any) -> bool:
    return isinstance(line, dict) and line.get("format") == FORMAT


def _check_header(line: Any) -> None:
    if not _is_header(line) or type(version := line.get("version")) is not int:
        raise BackupError("it is not a backup of Stich")
    if version > VERSION:
        raise BackupError(
            f"it is from a newer version of Stich (its format is {version}, ours is {VERSION}). "
            "Upgrade Stich"
        )


def _lines(file: io.BufferedReader) -> Iterator[tuple[int, Any]]:
    """The number and value of each line that isn't blank. One that isn't JSON gives `None`."""
    try:
        plain = gzip.GzipFile(fileobj=file) if file.peek(2).startswith(b"\x1f\x8b") else file
        wide = plain.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        text = io.TextIOWrapper(plain, "utf-16" if wide else "utf-8-sig", "replace")
        for number, line in enumerate(iter(lambda: text.readline(_LONGEST_LINE), ""), 1):
            if not line.isspace():
                yield number, _parsed(line)
    except EOFError:
        raise BackupError("it is cut short") from None
    except (gzip.BadGzipFile, zlib.error):
        raise BackupError("it is damaged (it can't be unpacked)") from None


def _parsed(line: str) -> Any:
    try:
        return orjson.loads(line)
    except orjson.JSONDecodeError:
        return None
