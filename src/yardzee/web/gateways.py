"""Which adapters lead to a router, read from the system's table of routes. Nothing is sent.

The table is read, and not asked for its best route, because a VPN takes over the best route and
leaves the Wi-Fi's own beneath it.
"""

import ctypes
import struct
import subprocess
import sys
from pathlib import Path

# Windows knows an adapter by its index, and the others by its name.
AdapterId = str | int

_LINUX_UP_AND_GATEWAY = 0x3
# MIB_IPFORWARDROW: destination, mask, adapter, type and metric, among its 14 numbers.
_WINDOWS_ROW = struct.Struct("<II8xII12xI16x")
_WINDOWS_BY_GATEWAY = 4
_WINDOWS_COUNT = struct.Struct("<I")


def adapters_with_a_gateway() -> list[AdapterId]:
    """The system's favourite first. The list is empty where the table cannot be read."""
    try:
        if sys.platform == "win32":
            return in_windows_table(_windows_table())
        if sys.platform == "darwin":
            return in_netstat_table(_netstat_table())
        return in_linux_table(Path("/proc/net/route").read_text("utf-8"))
    except (OSError, ValueError, subprocess.SubprocessError):
        return []


def in_linux_table(table: str) -> list[AdapterId]:
    routes = []
    for line in table.splitlines()[1:]:
        name, destination, _, flags, _, _, metric, mask, *_ = line.split()
        by_gateway = int(flags, 16) & _LINUX_UP_AND_GATEWAY == _LINUX_UP_AND_GATEWAY
        if by_gateway and destination == mask == "00000000":
            routes.append((int(metric), name))
    return [name for _, name in sorted(routes)]


def in_netstat_table(table: str) -> list[AdapterId]:
    routes = []
    headings: list[str] = []
    for cells in map(str.split, table.splitlines()):
        if cells[:1] == ["Destination"]:
            headings = cells
        elif cells[:1] == ["default"]:
            routes.append(dict(zip(headings, cells, strict=False)))
    return [route.get("Netif", "") for route in routes if "G" in route.get("Flags", "")]


def in_windows_table(table: bytes) -> list[AdapterId]:
    [count] = _WINDOWS_COUNT.unpack_from(table)
    rows = _WINDOWS_ROW.iter_unpack(table[_WINDOWS_COUNT.size :][: count * _WINDOWS_ROW.size])
    routes = [
        (metric, adapter)
        for destination, mask, adapter, type_, metric in rows
        if type_ == _WINDOWS_BY_GATEWAY and destination == mask == 0
    ]
    return [adapter for _, adapter in sorted(routes)]


def _netstat_table() -> str:
    # -n looks up no names.
    command = ["/usr/sbin/netstat", "-rn", "-f", "inet"]
    return subprocess.run(command, capture_output=True, text=True, timeout=2, check=True).stdout


if sys.platform == "win32":

    def _windows_table() -> bytes:
        read = ctypes.WinDLL("iphlpapi").GetIpForwardTable
        size = ctypes.c_ulong(0)
        read(None, ctypes.byref(size), False)  # This only measures it.
        table = ctypes.create_string_buffer(max(size.value, _WINDOWS_COUNT.size))
        if failure := read(table, ctypes.byref(size), False):
            raise ctypes.WinError(failure)
        return table.raw
