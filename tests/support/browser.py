"""Runs Chromium for the browser tests."""

from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from support.programs import require_program

# Pages under test are on loopback, and nothing else may be fetched.
LOOPBACK_ONLY_FLAG = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"


@contextmanager
def open_browser_page(width=1400, height=850, **options):
    """Yield a Playwright page of `width` by `height` pixels. `options` go to `new_page`."""
    executable_path = require_program("chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=executable_path, args=[LOOPBACK_ONLY_FLAG, "--disable-quic"]
        )
        yield browser.new_page(viewport={"width": width, "height": height}, **options)
        browser.close()
