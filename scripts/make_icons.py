"""Draw the home screen's icons from the page's own, with Chromium."""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

STATIC = Path(__file__).parent.parent / "forty_tui" / "server" / "web" / "static"
# A phone cuts its own shape out of the square, so the card needs a margin.
PAGE = '<body style="margin: 0; padding: 10vw; overflow: hidden; background: #0c5a2c">'

with sync_playwright() as playwright:
    page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
    page.set_content(PAGE + (STATIC / "icon.svg").read_text())
    for side in (192, 512):
        page.set_viewport_size({"width": side, "height": side})
        page.screenshot(path=STATIC / f"icon-{side}.png")
