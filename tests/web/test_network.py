from urllib.parse import unquote

import ifaddr
import pytest

from yardzee.web import network
from yardzee.web.guesses import GuessLimit
from yardzee.web.network import Network


@pytest.fixture(autouse=True)
def adapters(monkeypatch):
    addresses = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "vboxnet0": "192.168.56.1",
        "eth0": "169.254.3.4",
        "wlan0": "10.0.0.5",
    }
    found = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in addresses.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    monkeypatch.setattr(network, "adapters_with_a_gateway", list)
    return found


@pytest.mark.parametrize(
    ("opened_as", "base"),
    [
        ("localhost:8642", "http://10.0.0.5:8642"),
        ("127.0.0.1:8642", "http://10.0.0.5:8642"),
        ("[::1]:8642", "http://10.0.0.5:8642"),
        ("den.local:80", "http://den.local:80"),
    ],
)
def test_links_use_an_address_that_phones_reach(script, game, opened_as, base):
    invite = script.get(f"/api/games/{game}/invite", headers={"Host": opened_as}).json()
    assert invite["guest"]["url"].startswith(f"{base}/g/")
    assert invite["watch"]["url"][:-7] == f"{base}/w/"
    picture = unquote(invite["guest"]["qr"])
    assert picture.startswith("data:image/svg+xml") and "#000" in picture and "#fff" in picture


WIFI = ("Intel(R) Wi-Fi 6 AX201", "192.168.1.20/24")


@pytest.mark.parametrize(
    ("home", "rival", "gateways"),
    [
        (WIFI, ("Realtek PCIe GbE, unplugged", "192.168.0.7/24"), ["home"]),
        (("Wi-Fi", "10.0.0.5/24"), ("Ethernet, unplugged", "192.168.0.7/24"), ["home"]),
        (WIFI, ("USB Ethernet", "192.168.0.7/24"), ["home", "rival"]),
        (("en0", "10.9.0.5/24"), ("utun4", "10.8.0.2/24"), ["rival", "home"]),
        (("Wi-Fi", "10.9.0.5/24"), ("NordLynx Tunnel", "10.5.0.2/16"), ["rival"]),
        (WIFI, ("Cisco AnyConnect Virtual Miniport", "192.168.0.9/24"), ["rival"]),
        (WIFI, ("Office", "192.168.0.9/32"), ["rival", "home"]),
        (WIFI, ("An unheard-of private network", "10.8.0.2/24"), ["rival", "home"]),
        (("Hyper-V Virtual Ethernet", "192.168.1.20/24"), ("Realtek", "192.168.0.7/24"), ["home"]),
    ],
)
@pytest.mark.parametrize("known_by", ["name", "index"])
def test_the_link_is_on_the_adapter_that_leads_to_the_router(
    adapters, monkeypatch, home, rival, gateways, known_by
):
    made = {}
    for index, (name, (description, interface)) in enumerate([("rival", rival), ("home", home)]):
        address, prefix = interface.split("/")
        ips = [ifaddr.IP(address, int(prefix), description)]
        made[name] = ifaddr.Adapter(name, description, ips, index)
    adapters[:] = made.values()
    routed = [getattr(made[name], known_by) for name in gateways]
    monkeypatch.setattr(network, "adapters_with_a_gateway", lambda: routed)
    assert Network().base_url() == f"http://{made['home'].ips[0].ip}:8642"
    assert made["rival"].ips[0].ip in Network().what_to_check()[-1]


def test_phones_are_other_devices_counted_once(browser, script):
    for address in ("127.0.0.1", "::1", "10.0.0.5", "10.0.0.8", "10.0.0.8", "10.0.0.9"):
        browser(address=address).get("/api/me")
    assert script.get("/api/household").json()["phones"] == 2


def test_the_help_fits_the_cause(adapters):
    assert "port 9000, through this computer's firewall" in str(Network(port=9000).what_to_check())
    assert "only this computer" in Network("127.0.0.1").what_to_check()[0]
    del adapters[1:]
    assert "no network" in Network().what_to_check()[0]


def test_guesses_from_many_addresses_share_a_limit_that_lifts():
    now = 0
    limit = GuessLimit(lambda: now)
    for device in range(30):
        assert limit.wait_for(str(device)) == 0
        limit.missed(str(device))
    assert limit.wait_for("another") == 60
    now = 60
    assert limit.wait_for("another") == 0
