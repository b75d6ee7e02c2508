"""Links over iroh: encrypted QUIC between two keys. It is asyncio, so it runs on a thread of its own.

A link is one stream, on which each message follows its length in two bytes.
"""

import asyncio
import contextlib
import functools
import ipaddress
import threading
from collections import deque
from collections.abc import Callable, Coroutine, Sequence
from typing import Any, TypeVar

import iroh
import msgspec

from retro.net.links import Link
from retro.net.messages import MOST_GUESTS, NetworkError

Result = TypeVar("Result")

_PROTOCOL = b"retro/game"
_MOST_UNREAD = 256
"""Messages. Beyond them nothing more is read, and QUIC holds the sender back."""
_RECEIVE_WINDOW = 1 << 20
_MOST_CONNECTIONS = 2 * MOST_GUESTS
_HANDSHAKE_SECONDS, _RELAY_SECONDS, _FLUSH_SECONDS = 10, 15, 3


class _Address(msgspec.Struct, array_like=True):
    key: bytes
    sockets: list[str]
    relay: str | None


class _IrohLink:
    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self.is_open = True
        self._loop = loop
        self._inbox: deque[bytes] = deque()
        self._outbox: asyncio.Queue[bytes | None] = asyncio.Queue()

    def send(self, message: bytes) -> None:
        if self.is_open:
            self._loop.call_soon_threadsafe(self._outbox.put_nowait, len(message).to_bytes(2) + message)

    def receive(self) -> Sequence[bytes]:
        return [self._inbox.popleft() for _ in range(len(self._inbox))]

    def close(self) -> None:
        if self.is_open:
            self.is_open = False
            self._loop.call_soon_threadsafe(self._outbox.put_nowait, None)

    async def carry(self, connection: iroh.Connection, stream: iroh.BiStream) -> None:
        connection.set_receive_window(_RECEIVE_WINDOW)
        reading = asyncio.create_task(self._read(stream.recv()))
        try:
            await self._write(stream.send())
        finally:
            connection.close(0, b"")
            await reading

    async def _write(self, stream: iroh.SendStream) -> None:
        is_last = False
        while not is_last:
            waiting = [await self._outbox.get(), *(self._outbox.get_nowait() for _ in range(self._outbox.qsize()))]
            is_last = None in waiting
            await stream.write_all(b"".join(filter(None, waiting)))
        await stream.finish()
        await asyncio.wait_for(stream.stopped(), _FLUSH_SECONDS)

    async def _read(self, stream: iroh.RecvStream) -> None:
        unread = bytearray()
        with contextlib.suppress(iroh.IrohError):
            while self.is_open and (data := await stream.read(1 << 16)):
                unread += data
                while self.is_open and len(unread) >= (end := 2 + int.from_bytes(unread[:2])):
                    self._inbox.append(bytes(unread[2:end]))
                    del unread[:end]
                    while self.is_open and len(self._inbox) >= _MOST_UNREAD:
                        await asyncio.sleep(0.005)
        self.close()


class IrohTransport:
    """With a `key` it listens, as the host. With the host's `address` it only dials."""

    def __init__(self, *, key: bytes | None = None, relay: bool = False, address: bytes = b"") -> None:
        self._loop = asyncio.new_event_loop()
        self._links: list[_IrohLink] = []
        self._accepted: deque[_IrohLink] = deque()
        self._tasks: set[asyncio.Task[None]] = set()
        self.address = address
        try:
            self._host = None if key else _parse(address)
        except (msgspec.MsgspecError, iroh.IrohError):
            raise NetworkError("the invitation is damaged: ask for it again") from None
        threading.Thread(target=self._loop.run_forever, name="network", daemon=True).start()
        try:
            self._wait_for(self._open(key, relay or bool(self._host and self._host.relay_url())))
        except iroh.IrohError as error:
            raise NetworkError(f"cannot use the network: {error.message()}") from None

    def accept(self) -> Sequence[Link]:
        return [self._accepted.popleft() for _ in range(len(self._accepted))]

    def dial(self) -> Link:
        link = _IrohLink(self._loop)
        self._loop.call_soon_threadsafe(self._start, link, self._call)
        return link

    def close(self) -> None:
        with contextlib.suppress(TimeoutError):
            self._wait_for(asyncio.wait_for(self._close(), 2 * _FLUSH_SECONDS))
        self._loop.call_soon_threadsafe(self._loop.stop)

    def _wait_for(self, work: Coroutine[Any, Any, Result]) -> Result:
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _open(self, key: bytes | None, relay: bool) -> None:
        options = iroh.EndpointOptions(
            preset=iroh.preset_minimal(),  # no directory is told where we are
            secret_key=key,
            alpns=[_PROTOCOL] if key else [],
            relay_mode=iroh.RelayMode.default_mode() if relay else iroh.RelayMode.disabled(),
        )
        self._endpoint = await iroh.Endpoint.bind(options)
        if not key:
            return
        if relay:
            try:
                await asyncio.wait_for(self._endpoint.online(), _RELAY_SECONDS)
            except TimeoutError:
                await self._endpoint.close()
                raise NetworkError("no relay answers: check the connection to the internet") from None
        here = self._endpoint.addr()
        ports = (name.rpartition(":")[2] for name in self._endpoint.bound_sockets() if not name.startswith("["))
        sockets = here.direct_addresses() or [f"127.0.0.1:{port}" for port in ports]
        self.address = msgspec.msgpack.encode(_Address(here.id().to_bytes(), sockets, here.relay_url()))
        self._listening = asyncio.create_task(self._listen(from_the_internet=relay))

    async def _listen(self, *, from_the_internet: bool) -> None:
        while incoming := await self._endpoint.accept_next():
            if not from_the_internet and await _was_forwarded(incoming):
                await incoming.ignore()
            elif len(self._tasks) < _MOST_CONNECTIONS:
                self._start(_IrohLink(self._loop), functools.partial(self._answer, incoming))
            else:
                await incoming.refuse()

    async def _answer(self, incoming: iroh.Incoming, link: _IrohLink) -> None:
        async with asyncio.timeout(_HANDSHAKE_SECONDS):
            connection = await (await incoming.accept()).connect()
            stream = await connection.accept_bi()
        self._accepted.append(link)
        await link.carry(connection, stream)

    async def _call(self, link: _IrohLink) -> None:
        assert self._host
        async with asyncio.timeout(_HANDSHAKE_SECONDS):
            connection = await self._endpoint.connect(self._host, _PROTOCOL)
            stream = await connection.open_bi()
        await link.carry(connection, stream)

    def _start(self, link: _IrohLink, serve: Callable[[_IrohLink], Coroutine[Any, Any, None]]) -> None:
        async def until_it_breaks() -> None:
            with contextlib.suppress(iroh.IrohError, TimeoutError):
                await serve(link)
            link.is_open = False
            self._links.remove(link)

        self._links.append(link)
        self._tasks.add(task := asyncio.create_task(until_it_breaks()))
        task.add_done_callback(self._tasks.discard)

    async def _close(self) -> None:
        for link in self._links:
            link.close()
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=_FLUSH_SECONDS)
        await self._endpoint.close()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)


async def _was_forwarded(incoming: iroh.Incoming) -> bool:
    """Whether a call has come from a public IPv4 address to a private one, which takes a router that forwards the port.

    iroh always asks the router for that, by UPnP, and its Python bindings lack the switch that stops it.
    """
    caller, callee = await incoming.remote_addr(), await incoming.local_addr()
    return _is_public(getattr(caller, "addr", "").rpartition(":")[0]) and not _is_public(getattr(callee, "addr", ""))


def _is_public(address: str | None) -> bool:
    try:
        return ipaddress.IPv4Address(address).is_global
    except ValueError:
        return False


def _parse(address: bytes) -> iroh.EndpointAddr:
    host = msgspec.msgpack.decode(address, type=_Address)
    return iroh.EndpointAddr(iroh.EndpointId.from_bytes(host.key), host.relay, host.sockets)
