"""Where on the home network this computer can be reached."""

import re
from ipaddress import AddressValueError, IPv4Address
from typing import NamedTuple

from retrocluedo.errors import InputError

_LAST_PORT = 65535
# By how likely they are to be the Wi-Fi's. Containers and virtual machines favour the last.
_HOME_RANGES = "192.", "10.", "172."
# Adapters' names: how they begin on Linux and macOS, then words from those on Windows.
_VIRTUAL = re.compile(
    r"^(br-|bridge|cni|docker|feth|ipsec|lxc|lxd|podman|ppp|tap|u?tun|vbox|veth|virbr|vmnet|vnic"
    r"|wg|zt)|virtual|vmware|hyper-v|vpn|tunnel|tap-|wintun|wireguard|nordlynx|tailscale|zerotier",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^wl|wi-?fi|wireless|802\.11", re.IGNORECASE)
_ETHERNET = re.compile(r"^e(n|th)|ethernet", re.IGNORECASE)  # A Mac's Wi-Fi is one of these.
_TUNNEL_PREFIX = 30  # A network with so long a prefix has room for two machines at most.


class Endpoint(NamedTuple):
    """What is left out is chosen when the first phone is invited."""

    address: str | None = None
    port: int | None = None


def parse_endpoint(text: str) -> Endpoint:
    """``ADDRESS``, ``ADDRESS:PORT`` or ``:PORT``."""
    address, colon, port = text.strip().partition(":")
    if colon and not (re.fullmatch("[0-9]{1,5}", port) and int(port) <= _LAST_PORT):
        raise InputError(
            f"{text[:60]!r}: give an IPv4 address, and any port from 0 to {_LAST_PORT}"
        )
    if address:
        address = "127.0.0.1" if address.lower() == "localhost" else address
        try:
            local = is_local(address)
        except AddressValueError as error:
            raise InputError(f"{address[:60]!r} is not an address such as 192.168.1.20") from error
        if not local:
            raise InputError(f"{address} is not one address on a home network")
    return Endpoint(address or None, int(port) if colon else None)


def is_local(address: str) -> bool:
    parsed = IPv4Address(address)
    return parsed.is_private and not parsed.is_unspecified and not parsed.is_reserved


def home_addresses() -> list[str]:
    """This computer's, the likeliest first. They are read from the system, and nothing is sent."""
    import ifaddr

    ranked = sorted(
        (_rank(ip.ip, ip.network_prefix, (adapter.nice_name, ip.nice_name)), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and ip.ip.startswith(_HOME_RANGES) and is_local(ip.ip)
    )
    return [*dict.fromkeys(address for _, address in ranked)]


def _rank(address: str, prefix: int, names: tuple[str, str]) -> tuple[int, ...]:
    """The lowest is the likeliest to be one that phones can reach.

    No system says which that is, so an unlikely address is put last, and is still there for TAB.
    """

    def named(kind: re.Pattern[str]) -> bool:
        return any(map(kind.search, names))

    # At home .1 is the router. A computer has it on a network made for its virtual machines.
    has_virtual_address = address.endswith(".1") or prefix >= _TUNNEL_PREFIX
    return (
        named(_VIRTUAL),
        not named(_WIRELESS),
        has_virtual_address,
        not named(_ETHERNET),
        next(at for at, start in enumerate(_HOME_RANGES) if address.startswith(start)),
    )
