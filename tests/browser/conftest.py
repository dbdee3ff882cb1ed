"""A real Chromium, and real `linreg` servers on loopback."""

import os
import re
import shutil
import subprocess
import sys
import time
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import sync_playwright

_BROWSERS = ("chromium", "chromium-browser", "google-chrome")
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


@pytest.fixture(scope="module")
def browser():
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _BROWSERS)), None)
    if path is None:
        pytest.skip("No browser: install Chromium, or set CHROMIUM to the path of Chrome.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=_QUIET)


@pytest.fixture
def page(browser):
    """A 1280 × 720 page that refuses outside requests, and lists them in `page.outside`."""
    context = browser.new_context(viewport={"width": 1280, "height": 720})
    context.set_default_timeout(60_000)
    page = context.new_page()
    page.outside = []

    def refuse(route):
        page.outside.append(route.request.url)
        route.abort()

    context.route(lambda url: urlsplit(url).hostname not in (None, "127.0.0.1"), refuse)
    yield page
    context.close()


@pytest.fixture
def serve(tmp_path):
    """Run `linreg ARGUMENTS --no-browser` with its own Jupyter settings; give its address."""
    servers = []

    def start(*arguments):
        log = tmp_path / f"server-{len(servers)}.log"
        homes = {f"JUPYTER_{kind}_DIR": str(tmp_path / kind) for kind in ("CONFIG", "DATA")}
        command = [sys.executable, "-m", "linreg_helpers", *map(str, arguments), "--no-browser"]
        with log.open("wb") as output:
            server = subprocess.Popen(
                command, stdout=output, stderr=output, env=os.environ | homes, cwd=tmp_path
            )
        servers.append(server)
        deadline = time.monotonic() + 90
        while time.monotonic() < deadline and server.poll() is None:
            if found := re.search(
                r"http://127\.0\.0\.1:\d+/\S*token=\w+\s", log.read_text("utf-8")
            ):
                return found.group().strip()
            time.sleep(0.1)
        pytest.fail(f"The server did not start:\n{log.read_text('utf-8')}")

    yield start
    for server in servers:
        server.terminate()
        server.wait(30)
