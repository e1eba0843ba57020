"""Whether starting and opening a table depend on how many finished games are stored."""

import random
import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass

import psutil
import sqlalchemy
import uvloop
from measures import play, seated
from players import StichTable
from servers import Target, serve

from stich.tables.identity import ALPHABET, CODE_LENGTH

SAMPLES = 100
STARTS = 5


@dataclass
class Times:
    """Medians, in seconds."""

    start: float
    open_stored: float
    open_new: float


def play_one_game(url: str) -> str:
    async def at(target: Target) -> str:
        async with seated(target, 1) as (table,):
            await play(table)
            return table.code

    with serve(url) as server:
        return uvloop.run(
            at(Target(StichTable, [server.url], [psutil.Process(server.process.pid)]))
        )


def store_copies(url: str, original: str, count: int) -> list[str]:
    """Copy a table's events under new codes, which it gives."""
    codes = sorted({"".join(random.choices(ALPHABET, k=CODE_LENGTH)) for _ in range(count)})
    copy = sqlalchemy.text(
        "INSERT INTO events (code, version, data, at)"
        " SELECT :code, version, data, at FROM events WHERE code = :original"
    )
    engine = sqlalchemy.create_engine(url.replace("postgresql:", "postgresql+psycopg:"))
    for start in range(0, len(codes), 1000):
        with engine.begin() as connection:
            some = codes[start : start + 1000]
            connection.execute(copy, [{"code": code, "original": original} for code in some])
    engine.dispose()
    return codes


def _seconds(work: Callable[..., object], *arguments: object) -> float:
    started = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - started


def measure(url: str, codes: list[str]) -> Times:
    starts = []
    for _ in range(STARTS):
        started = time.perf_counter()
        with serve(url) as server:
            server.http.get("/healthz").raise_for_status()
            starts.append(time.perf_counter() - started)
    with serve(url) as server:

        def visit(code: str) -> None:
            assert server.http.get(f"/api/tables/{code}").json()["status"] == "finished"

        stored = [_seconds(visit, code) for code in random.sample(codes, SAMPLES)]
        new = [_seconds(server.open_table, "sticheln") for _ in range(SAMPLES)]
    return Times(*map(statistics.median, (starts, stored, new)))
