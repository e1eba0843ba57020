"""Collecting garbage: young objects often and briefly, and all objects seldom.

Python collects when allocations outnumber releases. A busy server releases as much as it allocates,
so its young objects pile up unseen, and one collection then stops every table for a long time.
"""

import gc
import sys

from stich.tables.chores import every
from stich.tables.hall import Hall

_YOUNG_SECONDS = 0.25
_FULL_SECONDS = 600
"""Long enough to leave a restarted server alone while its players come back."""


class _FullCollection:
    """It takes 0.7 s with 5,000 sockets, and play leaves no cycles. So it waits for growth."""

    def __init__(self) -> None:
        self._blocks = sys.getallocatedblocks()

    async def if_due(self) -> None:
        if sys.getallocatedblocks() > 2 * self._blocks:
            gc.collect()
            self._blocks = sys.getallocatedblocks()


async def _collect_young() -> None:
    gc.collect(1)


def take_over_collection(hall: Hall) -> None:
    gc.disable()
    gc.freeze()  # The modules need never be looked at.
    hall.spawn(every(_YOUNG_SECONDS, _collect_young))
    hall.spawn(every(_FULL_SECONDS, _FullCollection().if_due))
