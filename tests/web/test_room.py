import socket
import subprocess
import sys

import pytest

from yardzee.web.protocol import MAX_HEAD_BYTES


def test_headers_that_never_end_are_refused_and_a_long_body_is_not(server):
    with socket.create_connection(("127.0.0.1", server.port), timeout=60) as phone:
        phone.sendall(b"GET / HTTP/1.1\r\nCookie: ".ljust(MAX_HEAD_BYTES + 1, b"a"))
        assert phone.recv(100).startswith(b"HTTP/1.1 400")
    moves = [{"move": "rename", "seat": 0, "name": f"Ana {n}"} for n in range(3000)]
    assert server.new_game(moves=moves)["version"] == 3000


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such limit.")
def test_a_low_limit_on_open_files_is_raised_as_far_as_allowed():
    program = (
        "from resource import *; from yardzee.web.open_files import allow_many_open_files; "
        "setrlimit(RLIMIT_NOFILE, (256, 1000)); allow_many_open_files(); "
        "print(*getrlimit(RLIMIT_NOFILE))"
    )
    assert subprocess.check_output([sys.executable, "-c", program]).split() == [b"1000", b"1000"]
