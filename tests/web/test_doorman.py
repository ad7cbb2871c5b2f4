"""The way that Windows takes connections, on whichever system runs the tests."""

import asyncio
import errno
import socket
import threading

import pytest

from yardzee.web import server as web_server


class TroubledListener(socket.socket):
    """Its first connection is lost, with the error that is put in `trouble`."""

    trouble = None

    def accept(self):
        connection, address = super().accept()
        if trouble := self.trouble:
            self.trouble = None
            connection.close()
            raise trouble
        return connection, address


@pytest.fixture
def serve(app, monkeypatch):
    """Serves on loopback while `visit(address)` runs, and gives what that returns."""
    monkeypatch.setattr(web_server, "_NEEDS_A_DOORMAN", True)

    async def serve_while(visit, trouble):
        with TroubledListener() as listener:
            listener.bind(("127.0.0.1", 0))
            listener.listen()
            listener.trouble = trouble
            ready = asyncio.Event()
            server = web_server._Server(app, ready.set)
            serving = asyncio.create_task(server.serve([listener]))
            await asyncio.wait_for(ready.wait(), 60)
            try:
                assert server.servers == [], "The loop must never see the listener."
                return await visit(listener.getsockname())
            finally:
                server.should_exit = True
                await serving

    yield lambda visit, trouble=None: asyncio.run(serve_while(visit, trouble))
    assert "doorman" not in [thread.name for thread in threading.enumerate()]


async def status_line(address):
    reader, writer = await asyncio.open_connection(*address)
    try:
        writer.write(b"GET /static/js/main.js HTTP/1.1\r\nHost: yard.test\r\n\r\n")
        return await asyncio.wait_for(reader.readline(), 60)
    except ConnectionError:
        return b""
    finally:
        writer.close()


async def two_visits(address):
    return [await status_line(address), await status_line(address)]


@pytest.mark.parametrize(
    "trouble",
    [ConnectionResetError(), OSError(errno.EINVAL, "The network name is no longer available")],
    ids=repr,
)
def test_a_client_that_vanishes_while_being_accepted_shuts_nobody_else_out(serve, trouble):
    assert serve(two_visits, trouble) == [b"", b"HTTP/1.1 200 OK\r\n"]


def test_a_lost_client_is_not_reported_and_a_fault_is(serve, caplog):
    async def report_both(_):
        for error in (ConnectionResetError(), KeyError()):
            context = {"message": type(error).__name__, "exception": error}
            asyncio.get_running_loop().call_exception_handler(context)

    serve(report_both)
    assert [r.getMessage() for r in caplog.records if r.name == "asyncio"] == ["KeyError"]
