"""What no case can see: a case accepts every question, and waits for every upload."""

import pytest

from webtown.browser.actions import Wait
from webtown.browser.steps import click, fill, goto, interpret, see
from webtown.browser.tree import parse_tree
from webtown.catalog.registry import site_named
from webtown.sites.mail import flows

pytestmark = pytest.mark.anyio
HOLD_UPLOADS = """{
  const usual = fetch, held = new Promise((release) => (window.release = release));
  window.fetch = async (path, options) => {
    if (path === "/api/files") await held;
    return usual(path, options);
  };
}"""


@pytest.fixture
def site():
    return site_named("mail")


@pytest.fixture
async def window(site, town, world):
    async with town.visit({site.application: world}) as opened:
        await opened.start_at(site.url)
        await take(opened, *flows.OPEN_DEMO)
        yield opened


async def take(window, *steps):
    for step in steps:
        page = parse_tree((await window.observe(screenshot=False)).tree)
        if action := interpret(step, page, {}):
            await window.act(action)


async def test_leaving_asks_only_when_something_would_be_lost(window):
    stay, leave, sent = click("button", "Cancel"), click("button", "OK"), flows.folder("Sent")
    await take(window, flows.folder("Drafts"), click("link", "Piano teacher"), sent)
    await take(window, goto("/compose"), flows.attach("list.txt", b"Spars"), sent, stay)
    await take(window, click("button", "Remove list.txt"), fill("Message", "Windy."), sent, stay)
    await take(window, *flows.search("budget"), stay, see("heading", "New message"), sent, leave)
    assert window.tab.url.endswith("/folder/sent")


@pytest.mark.parametrize(("name", "sent"), [("list.txt", [["list.txt"]]), ("run.exe", [])])
async def test_sending_waits_for_an_upload(window, world, name, sent):
    await window.tab.send("Runtime.evaluate", expression=HOLD_UPLOADS)
    writing = flows.compose("ada@example.com", "Kites", "")
    await take(window, *writing, flows.attach(name, b"Spars"), flows.SEND)
    assert not world.all("_messages", subject="Kites")
    await window.tab.send("Runtime.evaluate", expression="release()")
    await window.act(Wait())
    messages = world.all("_messages", subject="Kites")
    assert [[file["name"] for file in each["files"]] for each in messages] == sent
