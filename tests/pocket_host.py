"""A static host on loopback, which serves a built pocket edition under a sub-path."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from phones import PHONE, Phone, launch_options

SUB_PATH = "family/dice"


class StaticHost:
    """`root / SUB_PATH` holds the site. `asked` lists the files that have been requested."""

    def __init__(self, root):
        self.root = root
        self.site = root / SUB_PATH
        self.port = 0
        self.asked = []
        self._server = None

    def start(self):
        asked = self.asked

        class Handler(SimpleHTTPRequestHandler):
            def log_request(self, *_):
                asked.append(self.path)

        self._server = ThreadingHTTPServer(
            ("127.0.0.1", self.port), partial(Handler, directory=self.root), False
        )
        self._server.request_queue_size = 128
        self._server.server_bind()
        self._server.server_activate()
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        return self

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None


def switch_on(playwright, profile, host):
    """A browser that keeps its storage in `profile`, as a phone does from day to day."""
    context = playwright.chromium.launch_persistent_context(
        profile, viewport=PHONE, **launch_options()
    )
    return Phone(context, f"http://127.0.0.1:{host.port}/{SUB_PATH}")
