"""Pages that we did not write are neither waited on for long nor read too early."""

import asyncio
import time

import pytest
from starlette.responses import Response, StreamingResponse
from websockets.asyncio.server import serve

from webtown.browser import actions, page_scripts
from webtown.browser.proxy import Upstream, loopback

pytestmark = pytest.mark.anyio
SHOW = "const show = (text) => document.querySelector('p').textContent = text;"


def page(script):
    return f"<p>Waiting</p><script type=module>{SHOW}{script}</script>"


class Counted(Response):
    """Answers after a delay, or never, and counts its callers."""

    def __init__(self, body, seconds=0.0):
        super().__init__(body, headers={"Cache-Control": "no-store"})
        self.calls, self.seconds = 0, seconds

    async def __call__(self, scope, receive, send):
        self.calls += 1
        while self.seconds is None:
            if (await receive())["type"] == "http.disconnect":
                return
        await asyncio.sleep(self.seconds)
        await super().__call__(scope, receive, send)


@pytest.fixture
def impatient(browser):
    """Waiting out a request for our whole patience then fails the step."""
    yield lambda: setattr(browser.window, "action_seconds", page_scripts.PATIENCE_SECONDS - 1)
    browser.window.action_seconds = 20


@pytest.mark.parametrize(
    "loop",
    [
        "setInterval(poll, 16)",
        "for (;;) await poll()",
        "const again = () => poll().then(() => setTimeout(again, 10)); again()",
    ],
)
async def test_a_page_that_polls_shows_its_reply_and_settles(browser, impatient, loop):
    impatient()
    poll = "const poll = async () => show(await (await fetch(`/news?${Date.now()}`)).text());"
    await browser.open(page(poll + loop), news=Counted("Fresh", seconds=0.1))
    await browser.window.act(actions.Wait())
    assert await browser.text() == "Fresh"


async def test_a_long_poll_is_waited_out_once(browser, impatient):
    never = Counted("", seconds=None)
    await browser.open(page("fetch('/poll'); show('Ready')"), poll=never)
    impatient()
    await browser.window.act(actions.Navigate(type="reload"))
    assert (await browser.text(), never.calls) == ("Ready", 2)


@pytest.mark.parametrize(
    "script",
    [
        "const draw = () => (show('Ready'), requestAnimationFrame(draw)); draw()",
        "document.body.animate({rotate: '1turn'}, {duration: 99, iterations: 1/0}); show('Ready')",
    ],
)
async def test_a_page_that_animates_for_ever_settles_on_the_same_pixels(browser, impatient, script):
    impatient()
    await browser.open(page(script))
    first = await browser.window.observe()
    await browser.window.act(actions.Wait())
    assert await browser.text() == "Ready"
    assert (await browser.window.observe()).screenshot == first.screenshot


@pytest.mark.parametrize(
    "script",
    [
        "await fetch('/slow'); setTimeout(async () => show((await import('/late')).text), 900)",
        "const x = new XMLHttpRequest(); x.open('GET', '/slow'); x.send();"
        " x.onload = () => requestIdleCallback(() => show(x.responseText))",
        "const w = new Worker('/worker'); w.onmessage = (e) => show(e.data); w.postMessage('Late')",
        "const o = indexedDB.open('d'); o.onupgradeneeded = () => o.result.createObjectStore('s');"
        " o.onsuccess = () => o.result.transaction('s').objectStore('s').count().onsuccess ="
        " () => show('Late')",
        "new EventSource('/events').onmessage = (e) => show(e.data)",
    ],
)
async def test_a_page_that_renders_late_is_read_afterwards(browser, impatient, script):
    async def events():
        await asyncio.sleep(0.05)
        yield "data: Late\n\n"
        await asyncio.Future()

    impatient()
    await browser.open(
        page(script),
        slow=Counted("Late", seconds=0.6),
        late=Response("export const text = 'Late'", media_type="text/javascript"),
        worker=Response("onmessage = (e) => postMessage(e.data)", media_type="text/javascript"),
        events=StreamingResponse(events(), media_type="text/event-stream"),
    )
    assert await browser.text() == "Late"


async def test_a_websockets_greeting_and_answer_are_awaited_and_its_silence_is_not(
    browser, impatient
):
    async def chat(client):
        await asyncio.sleep(0.05)
        await client.send("Hello")
        async for text in client:
            await asyncio.sleep(0.05)
            if text == "Ask":
                await client.send("Answer")

    impatient()
    script = (
        "const socket = new WebSocket('ws://chat.localhost/');"
        " socket.onmessage = (e) => show(e.data);"
        " onclick = (e) => socket.send(e.target.textContent)"
    )
    await browser.open(f"{page(script)}<button>Ask</button><button>Tell</button>")
    async with serve(chat, "127.0.0.1", 0) as server:
        ports = {"site": browser.port, "chat": server.sockets[0].getsockname()[1]}
        await browser.window.reset(
            {f"{name}.localhost": Upstream(loopback(port)) for name, port in ports.items()}
        )
        await browser.window.start_at("http://site.localhost/")
        assert await browser.text() == "Hello Ask Tell"
        await browser.click("Ask")
        assert await browser.text() == "Answer Ask Tell"
        await browser.click("Tell")
        await browser.window.reset({})


@pytest.mark.parametrize(
    "onward",
    [
        "<meta http-equiv=refresh content='0; url=/end'>",
        "<meta http-equiv=Refresh content=\"1;URL='/end'\">",
        "<script>location.replace('/end')</script>",
        "<script>fetch('/slow').then(() => location = '/end')</script>",
        "<body onload='document.forms[0].submit()'><form action=/end></form>",
    ],
)
async def test_a_page_that_navigates_twice_is_read_at_its_end(browser, onward):
    slow = Counted("", seconds=0.2)
    await browser.open('<a href="/middle">Go</a>', middle=onward, end="Arrived", slow=slow)
    await browser.click("Go")
    assert await browser.text() == "Arrived"


async def test_a_page_that_keeps_reloading_itself_settles(browser, impatient):
    impatient()
    await browser.open("Board<script>setTimeout(() => location.reload(), 500)</script>")
    assert await browser.text() == "Board"


async def test_in_real_time_a_step_ends_while_the_page_loads_and_waiting_lets_it_finish(browser):
    await browser.open(page("setTimeout(() => show(new Date().getFullYear()), 1900)"))
    await browser.window.reset({"site.localhost": Upstream(loopback(browser.port))}, realtime=True)
    await browser.window.start_at("http://site.localhost/")
    assert await browser.text() == "Waiting"
    await browser.window.act(actions.Wait())
    assert await browser.text() == "2026"
    assert (await browser.window.observe()).screenshot.startswith(b"\x89PNG")


@pytest.mark.parametrize(("control", "calls"), [("max-age=99", 2), ("max-age=99, immutable", 1)])
async def test_the_cache_outlives_a_reset_only_if_nothing_in_it_can_change(browser, control, calls):
    data = Counted("")
    data.headers["Cache-Control"] = control
    browser.pages = {"/": page("fetch('/data')"), "/data": data}
    for _ in range(2):
        routes = {"site.localhost": Upstream(loopback(browser.port))}
        await browser.window.reset(routes, cache=control)
        await browser.window.start_at("http://site.localhost/")
    assert data.calls == calls


async def test_a_browser_that_cannot_draw_on_demand_shows_the_same(browser, monkeypatch):
    async def clicked():
        await browser.open(page("onclick = () => setTimeout(() => show('Done'), 900)"))
        await browser.click("Waiting")
        return await browser.window.observe()

    first = await clicked()
    monkeypatch.setattr(browser.window, "_can_draw_on_demand", False)
    assert await clicked() == first
    assert "Done" in first.tree


async def test_a_reply_that_our_own_pause_held_back_is_still_waited_for(browser, sweep):
    if not sweep:
        pytest.skip("it waits 6 s")

    class Pausing(Counted):
        async def __call__(self, *arguments):
            await asyncio.sleep(0.3)
            time.sleep(page_scripts.PATIENCE_SECONDS + 0.5)  # noqa: ASYNC251 - the pause
            await super().__call__(*arguments)

    script = "setTimeout(async () => show(await (await fetch('/data')).text()), 10)"
    await browser.open(page(script), data=Pausing("Arrived", 1))
    assert (await browser.text(), browser.window.tabs.options.long_polls) == ("Arrived", set())


async def test_a_page_that_goes_on_taking_keys_has_not_stalled(browser, monkeypatch):
    slow = "addEventListener('keydown', () => { const r = new XMLHttpRequest;"
    slow += " r.open('GET', '/data', false); r.send() })"
    await browser.open(page(slow), data=(data := Counted("", 0.2)))
    monkeypatch.setattr(browser.window, "action_seconds", 2)
    await browser.window.act(actions.Type(text="a " * 6))
    assert data.calls == 12
