"""The database as the event loop sees it: nothing blocks, and a failure is a refusal."""

import asyncio
import logging
import math
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar

from stich.tables.errors import Fault, Refusal
from stich.tables.stats import Stats
from stich.tables.storage.attendance import Attendance
from stich.tables.storage.batcher import Batcher
from stich.tables.storage.database import Database, StorageError
from stich.tables.storage.events import Append, EventLog, Row
from stich.tables.storage.notices import Notices
from stich.tables.storage.reviews import Reviews

log = logging.getLogger("stich.storage")
P = ParamSpec("P")
T = TypeVar("T")
PATIENCE_SECONDS = 8
"""For a database that neither answers nor fails."""
_COMPLAIN_EVERY_SECONDS = 30


class Store:
    def __init__(self, database: Database, stats: Stats) -> None:
        self.database = database
        self.notices = Notices(database) if database.shared else None
        self.attendance = Attendance(database, self.notices) if self.notices else None
        self.log = EventLog(database, self.notices)
        self.reviews = Reviews(database)
        self.secret = self.log.secret()
        self.write_failed_at = -math.inf
        """On the monotonic clock. A later write that succeeds clears it."""
        self._stats = stats
        self._complained_at: dict[str, float] = {}
        self._threads = ThreadPoolExecutor(4, thread_name_prefix="stich-chores")
        self._appends = Batcher(self.log.append)
        self._reads = Batcher(self.log.read)
        self._elsewhere = Batcher(self.attendance.elsewhere) if self.attendance else None

    async def append(self, row: Row, may_wake_bots: bool) -> bool:
        """True once the event is on disk. False if its table has gone on, or away, meanwhile."""
        try:
            stored = await self._appends.submit(Append(row, may_wake_bots))
        except StorageError as error:
            self.write_failed_at = time.monotonic()
            raise self._unavailable(error) from None
        self.write_failed_at = -math.inf
        return stored

    async def read(self, code: str, first_version: int) -> list[Row]:
        return await self._answer(self._reads.submit((code, first_version)))

    async def online_elsewhere(self, code: str) -> frozenset[int]:
        return await self._answer(self._elsewhere.submit(code)) if self._elsewhere else frozenset()

    async def call(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run one of the rarer blocking calls."""
        job = partial(work, *args, **kwargs)
        pending = asyncio.get_running_loop().run_in_executor(self._threads, job)
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                return await self._answer(pending)
        except TimeoutError:
            raise self._unavailable(self._silence) from None

    def give_up_on_overdue(self) -> None:
        """Refuse what has waited too long. If it is stored after all, its table catches up."""
        for batcher in (self._appends, self._reads, self._elsewhere):
            if batcher:
                batcher.fail_if_stuck(PATIENCE_SECONDS, self._silence)

    @property
    def _silence(self) -> StorageError:
        return StorageError(f"The database {self.database.name} does not answer.")

    async def _answer(self, pending: Awaitable[T]) -> T:
        try:
            return await pending
        except StorageError as error:
            raise self._unavailable(error) from None

    def _unavailable(self, error: StorageError) -> Refusal:
        self._stats.storage_errors += 1
        lately = time.monotonic() - _COMPLAIN_EVERY_SECONDS
        self._complained_at = {why: at for why, at in self._complained_at.items() if at > lately}
        if str(error) not in self._complained_at:
            self._complained_at[str(error)] = time.monotonic()
            log.error("%s", error)
        return storage_unavailable()


def storage_unavailable() -> Refusal:
    message = (
        "The server's database is full, locked or out of reach, so this was not confirmed. "
        "Nothing confirmed earlier is lost. Try again shortly."
    )
    return Refusal(Fault.UNAVAILABLE, "storage_unavailable", message)
