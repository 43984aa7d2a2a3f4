"""Keys typed faster than the screen changes wait their turn, so that none goes astray.

Textual hands a key to whatever has the focus as it arrives. In a burst, that is the widget
from before the dialog that the previous key is about to open, or close.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from typing import Any

from textual.app import App
from textual.events import Event
from textual.message_pump import MessagePump
from textual.worker import Worker

_MOST_ROUNDS = 20
_PATIENCE = 2.0  # Seconds. A widget that hangs must not keep Ctrl+Q from the app.


class TypeAhead:
    def __init__(self, app: App[Any], deliver: Callable[[Event], Awaitable[None]]) -> None:
        self.app, self.deliver = app, deliver
        self.waiting: deque[Event] = deque()
        self.busy = False
        self._worker: Worker[None] | None = None

    async def take(self, event: Event) -> None:
        if self.busy:
            self.waiting.append(event)
            return
        self.busy = True
        await self.deliver(event)
        self._worker = self.app.run_worker(self._work_off, group="type-ahead")

    async def _work_off(self) -> None:
        await self._settle()
        while self.waiting:
            self.app.call_later(self.deliver, self.waiting.popleft())
            await self._settle()
        self.busy = False

    async def _settle(self) -> None:
        """Wait until the last key has had all its effects: two rounds in which nothing stirs."""
        before: list[MessagePump] = []
        for _ in range(_MOST_ROUNDS):
            path = self._path()
            for pump in path:
                await _caught_up(pump)
            quiet = not any(pump.message_queue_size for pump in (*path, *self.app.screen_stack))
            if quiet and path == before == self._path():
                return
            before = path if quiet else []

    def _path(self) -> list[MessagePump]:
        """The way that a key travels. Waking a covered screen would repaint the whole top one."""
        screens = self.app.screen_stack[-1:]
        focused = screens[0].focused if screens else None
        within = focused.ancestors_with_self[:-2] if focused else []
        return [self.app, *within, *screens]


async def _caught_up(pump: MessagePump) -> None:
    """Return once it has handled every message that it holds now, or has been removed."""
    reached: asyncio.Future[None] = asyncio.get_running_loop().create_future()
    # Textual works out each callback's signature, which is slow for a built-in method.
    if pump.call_later(lambda: reached.set_result(None)):
        ends = [reached] if isinstance(pump, App) else [reached, pump.task]  # An app has no task.
        await asyncio.wait(ends, timeout=_PATIENCE, return_when=asyncio.FIRST_COMPLETED)
