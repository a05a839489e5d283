"""The site is built once, and served under a sub-path. SITE names one that is built already."""

import os
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urljoin, urlsplit

import pytest

from tests.browser.hosts import Awkward
from tools.browser import INSECURE_HOST, Tab, chromium, serving
from tools.build_web import build


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    if "SITE" in os.environ:
        return Path(os.environ["SITE"])
    build(folder := tmp_path_factory.mktemp("server") / "play")
    return folder


@pytest.fixture(scope="session")
def address(site):
    with serving(site.parent, Awkward) as root:
        yield f"{root}{site.name}/"


@pytest.fixture(scope="session")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def visit(browser, address):
    """Opens a tab: in a new profile with these options, or `beside` another in the same one.

    `rest` is relative to the site's address.
    """
    strays = []

    def note(request):
        if urlsplit(request.url.removeprefix("blob:")).hostname not in ("127.0.0.1", INSECURE_HOST):
            strays.append(request.url)

    with ExitStack() as stack:

        def open_tab(rest="", beside=None, before=None, **options):
            context = (
                beside.page.context
                if beside
                else stack.enter_context(browser.new_context(**options))
            )
            context.on("request", note)
            page = context.new_page()
            page.on("pageerror", strays.append)
            page.on("console", lambda message: print(message.text))
            if before:
                before(page)
            page.goto(urljoin(address, rest))
            return Tab(page)

        yield open_tab
    assert strays == []
