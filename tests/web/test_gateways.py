import struct
import subprocess

import pytest

from yardzee.web import gateways

LINUX = """\
Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT
tun0\t00000000\t0100080A\t0003\t0\t0\t0\t00000080\t0\t0\t0
work\t00000000\t00000000\t0001\t0\t0\t50\t00000000\t0\t0\t0
wlan0\t00000000\t0101A8C0\t0003\t0\t0\t1000\t00000000\t0\t0\t0
eth0\t00000000\t0100A8C0\t0003\t0\t0\t200\t00000000\t0\t0\t0
docker0\t000011AC\t00000000\t0001\t0\t0\t0\t0000FFFF\t0\t0\t0
"""
MAC = """\
Routing tables

Internet:
Destination        Gateway            Flags               Netif Expire
0/1                10.8.0.1           UGScg               utun3
default            link#22            UCSg                utun4
default            192.168.1.1        UGScIg                en0
default            link#20            UCSIg           bridge100      !
127                127.0.0.1          UCS                   lo0
"""


def test_linux_gives_whole_default_routes_through_a_gateway_cheapest_first():
    assert gateways.in_linux_table(LINUX) == ["eth0", "wlan0"]


def test_a_mac_gives_the_route_beneath_the_vpns():
    assert gateways.in_netstat_table(MAC) == ["en0"]


def test_windows_gives_the_indexes_of_adapters():
    def row(adapter, metric, mask=0, type_=4):
        return struct.pack("<14I", 0, mask, 0, 99, adapter, type_, 3, 60, 0, metric, 0, 0, 0, 0)

    rows = [row(12, 50), row(7, 25), row(30, 1, mask=0x80), row(31, 1, type_=3)]
    beyond_the_count = row(99, 0) + bytes(8)
    table = struct.pack("<I", len(rows)) + b"".join(rows) + beyond_the_count
    assert gateways.in_windows_table(table) == [7, 12]


@pytest.mark.parametrize("failure", [FileNotFoundError(), subprocess.TimeoutExpired("netstat", 2)])
def test_a_table_that_cannot_be_read_names_no_adapter(monkeypatch, failure):
    def fail(*_, **__):
        raise failure

    with monkeypatch.context() as patch:
        patch.setattr("sys.platform", "darwin")
        patch.setattr(subprocess, "run", fail)
        found = gateways.adapters_with_a_gateway()
    assert found == []
