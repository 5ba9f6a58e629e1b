"""An agent that drives a browser itself, with plain Playwright.

webtown run examples/round-trip.json --agent examples.playwright_agent:Scripted

With `--set chromium=PATH` it starts its own browser, and does not connect to webtown's.
"""

from urllib.parse import urljoin

from playwright.sync_api import sync_playwright

from examples.route import ANSWER, BUTTONS, RESULTS
from webtown import Handout


class Scripted:
    def __init__(self, chromium: str | None = None) -> None:
        self.chromium = chromium

    def drive(self, handout: Handout) -> str:
        """It returns its answer, or `webtown.Finish(impossible=True)`."""
        with sync_playwright() as playwright:
            if self.chromium:
                page = playwright.chromium.launch(executable_path=self.chromium).new_page()
            else:
                page = playwright.chromium.connect_over_cdp(handout.cdp_url).contexts[0].pages[0]
            page.goto(urljoin(handout.url, RESULTS))
            for name in BUTTONS:
                with page.expect_navigation():
                    page.get_by_role("button", name=name).first.click()
        return ANSWER
