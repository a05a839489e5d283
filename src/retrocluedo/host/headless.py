"""Runs the machine under a script, with no window."""

import time
from collections.abc import Callable

from retrocluedo.host.driver import Feed
from retrocluedo.host.pacer import FRAME
from retrocluedo.host.phones.network import HomeNetwork
from retrocluedo.machine.micro import Frame, Micro


def run(micro: Micro, script: Feed, note: Callable[[Frame], None], network: HomeNetwork) -> None:
    """As fast as it can, except that real phones need real time."""
    due = 0.0
    for inputs in script:
        if network.listening:
            now = time.perf_counter()
            due = max(due + FRAME, now)
            time.sleep(due - now)
            network.take(micro.phones.feed)
        note(micro.step(inputs))
