"""Scenes are drawn on one thread: the main one, so that Ctrl-C stops even a scene that hangs."""

import asyncio
import queue
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, TypeVar

Result = TypeVar("Result")
_WAKE_SECONDS = 0.25


class DrawingThread:
    def __init__(self) -> None:
        self._work: queue.SimpleQueue[tuple[Callable[[], Any], Future[Any]]] = queue.SimpleQueue()

    async def do(self, work: Callable[[], Result]) -> Result:
        """Called from the server's thread."""
        result: Future[Result] = Future()
        self._work.put((work, result))
        return await asyncio.wrap_future(result)

    def run_while(self, wanted: Callable[[], bool]) -> None:
        while wanted():
            try:
                work, result = self._work.get(timeout=_WAKE_SECONDS)
            except queue.Empty:
                continue
            if result.set_running_or_notify_cancel():
                try:
                    result.set_result(work())
                except Exception as error:
                    result.set_exception(error)
