"""Running many coroutines from ordinary code."""

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

T = TypeVar("T")
Job = Coroutine[Any, Any, None]

Progress = Callable[[str, int, int], None]
"""Called with what is going on, how many episodes are through it, and how many there are."""


def run_to_end(work: Coroutine[Any, Any, T]) -> T:
    """`asyncio.run`, also where a loop already runs, as in a notebook."""
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        pass
    else:
        return _run_in_thread(work)
    return asyncio.run(work)


def _run_in_thread(work: Coroutine[Any, Any, T]) -> T:
    loop = asyncio.new_event_loop()
    task = loop.create_task(work)
    try:
        with ThreadPoolExecutor(1) as thread:
            try:
                return thread.submit(loop.run_until_complete, task).result()
            finally:
                loop.call_soon_threadsafe(task.cancel)  # an interrupt must stop the work, not wait for it
    finally:
        loop.close()


async def run_all(jobs: AsyncIterator[Job], limit: int) -> None:
    """Run jobs as they come, `limit` at a time. The first error cancels the others, and is raised as itself."""
    slots = asyncio.Semaphore(limit)
    try:
        async with asyncio.TaskGroup() as group:
            await slots.acquire()
            async for job in jobs:
                group.create_task(job).add_done_callback(lambda _: slots.release())
                await slots.acquire()
    except ExceptionGroup as errors:
        raise errors.exceptions[0] from None
