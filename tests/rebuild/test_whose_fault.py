"""A pause or a kill from outside costs a right candidate nothing."""

import asyncio
import signal
import time
from contextlib import suppress

import psutil
import pytest

from webtown.browser.errors import ProtocolError
from webtown.rebuild.cases.player import Player

pytestmark = pytest.mark.anyio


@pytest.fixture
async def before_first_step(judge, monkeypatch):
    """Arranges for something to happen in the candidate's first attempt at its case."""
    await judge("entries")  # so that the reference is recorded
    take, waiting = Player.take, []

    async def take_after(player, step, **options):
        if waiting:
            await waiting.pop()(player.visitor.window)
        return await take(player, step, **options)

    monkeypatch.setattr(Player, "take", take_after)
    return waiting.append


@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGSTOP])
async def test_a_renderer_that_is_killed_or_stopped_is_our_fault(
    judge, before_first_step, number, sweep
):
    if number == signal.SIGSTOP and not sweep:
        pytest.skip("it waits for a time limit")

    async def signal_the_renderers(window):
        for each in (await window._send("SystemInfo.getProcessInfo"))["processInfo"]:
            with suppress(psutil.NoSuchProcess):
                process = psutil.Process(each["id"])
                if each["type"] == "renderer" and psutil.Process() in process.parents():
                    process.send_signal(number)

    before_first_step(signal_the_renderers)
    (verdict,) = (await judge("entries")).verdicts
    assert (verdict.failure, verdict.attempts) == (None, 2)


async def test_a_pause_of_the_verifier_is_not_the_pages_time(judge, edit, before_first_step):
    reply = "        self.reply(*PAGES"
    edit(reply, f"        import time; time.sleep(self.path == '/entries')\n{reply}")

    async def pause_soon(window):
        asyncio.get_running_loop().call_later(0.3, time.sleep, 4)

    before_first_step(pause_soon)
    (verdict,) = (await judge("entries")).verdicts
    assert verdict.failure is None


async def test_a_page_that_crashes_every_time_is_the_candidates_fault(judge, monkeypatch):
    await judge("entries")
    take = Player.take

    async def crash(player, step, **options):
        with suppress(ProtocolError):  # so it has crashed before the step begins
            await player.visitor.window.tab.send("Page.crash")
        return await take(player, step, **options)

    monkeypatch.setattr(Player, "take", crash)
    (verdict,) = (await judge("entries")).verdicts
    assert (verdict.failure.cause, verdict.attempts) == ("the page has crashed", 2)
