"""Where on the home network this computer can be reached."""

import re
from ipaddress import AddressValueError, IPv4Address
from typing import NamedTuple

from retrocluedo.errors import InputError

_LAST_PORT = 65535
# By how likely they are to be the Wi-Fi's. Containers and virtual machines favour the last.
_LIKELIEST = "192.", "10.", "172."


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

    found = {ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips}
    local = sorted(address for address in found if isinstance(address, str) and is_local(address))
    return [address for start in _LIKELIEST for address in local if address.startswith(start)]
