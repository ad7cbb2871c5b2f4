"""Heavy work takes turns on a thread of its own, so that a burst of it leaves scoring alone."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

_Result = TypeVar("_Result")

_LANE = ThreadPoolExecutor(max_workers=1, thread_name_prefix="slow-lane")


async def in_slow_lane(work: Callable[[], _Result]) -> _Result:
    return await asyncio.get_running_loop().run_in_executor(_LANE, work)
