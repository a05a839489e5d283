"""Runs the phones' server on a thread of its own, so that the network never holds up a frame."""

import asyncio
from collections.abc import Callable, Coroutine
from threading import Thread
from typing import TypeVar, TypeVarTuple

from retrocluedo.host.phones.server import Server
from retrocluedo.machine.phones import PhoneInput

T = TypeVar("T")
Ts = TypeVarTuple("Ts")


class ServerThread:
    def __init__(self, address: str, port: int, report: Callable[[PhoneInput], None]) -> None:
        """Raises OSError if it cannot listen there. `report` is called on the server's thread."""
        self.server = Server(report)
        self._loop = asyncio.new_event_loop()
        self._thread = Thread(target=self._loop.run_forever, name="phones", daemon=True)
        self._thread.start()
        try:
            self._wait_for(self.server.listen(address, port))
        except OSError:
            self._end()
            raise

    def tell(self, function: Callable[[*Ts], object], *arguments: *Ts) -> None:
        """Have it called on the server's thread, and do not wait."""
        self._loop.call_soon_threadsafe(function, *arguments)

    def ask(self, function: Callable[[*Ts], T], *arguments: *Ts) -> T:
        """Likewise, but wait for the result. It must not wait for any phone."""

        async def call() -> T:
            return function(*arguments)

        return self._wait_for(call())

    def stop(self) -> None:
        self._wait_for(self.server.close())
        self._end()

    def _wait_for(self, coroutine: Coroutine[object, object, T]) -> T:
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    def _end(self) -> None:
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()
