"""The server collects its own garbage. That changes a whole process, so the test has its own."""

from support.rulebook import run_python

CYCLES = """
import asyncio, sys, types, weakref
from stich.web import garbage

class Cycle:
    def __init__(self):
        self.itself = self

async def main():
    garbage._FULL_SECONDS, tasks = 0.01, []
    hall = types.SimpleNamespace(spawn=lambda work: tasks.append(asyncio.create_task(work)))
    garbage.take_over_collection(hall)
    kept = Cycle()
    young, old = weakref.ref(Cycle()), weakref.ref(kept)
    await asyncio.sleep(0.15)
    del kept
    await asyncio.sleep(0.15)
    print(young() is None, old() is None, end=" ")
    growth = [object() for _ in range(2 * sys.getallocatedblocks())]
    await asyncio.sleep(0.15)
    print(old() is None)

asyncio.run(main())
"""


def test_young_cycles_go_at_once_and_old_ones_when_the_heap_has_doubled():
    assert run_python(CYCLES) == "True False True"
