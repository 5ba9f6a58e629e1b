import asyncio
import base64

import pytest
from starlette.responses import HTMLResponse, Response

from webtown.browser import actions
from webtown.browser.errors import ActionError

pytestmark = pytest.mark.anyio


async def test_a_step_waits_for_timers_and_the_fetches_that_they_start(browser):
    script = "setTimeout(async () => this.textContent = await (await fetch('/late')).text(), 1500)"
    await browser.open(f'<button onclick="{script}">Load</button>', late="Loaded")
    await browser.click("Load")
    assert await browser.text() == "Loaded"


async def test_a_pages_time_moves_with_steps_and_not_with_the_wall_clock(browser):
    tick = "setInterval(() => document.body.textContent = new Date().toISOString(), 1000)"
    await browser.open(f"<body><script>{tick}</script>")
    await asyncio.sleep(1.1)
    assert await browser.text() == "2026-01-01T12:00:02.000Z"
    await browser.window.act(actions.Wait())
    assert await browser.text() == "2026-01-01T12:00:04.000Z"


async def test_a_click_scrolls_to_its_element_and_hits_whatever_covers_it(browser):
    button = '<button style="margin-top:3000px" onclick="document.title=\'button\'">Far</button>'
    cover = '<div style="position:fixed;inset:0" onclick="document.title=\'cover\'"></div>'
    await browser.open(button)
    await browser.click("Far")
    assert (await browser.window.observe()).title == "button"

    await browser.open(button + cover)
    assert "covers" in (await browser.click("Far"))[0]
    assert (await browser.window.observe()).title == "cover"


async def test_coordinates_and_keys_reach_the_page(browser):
    await browser.open('<input aria-label="Name" style="position:fixed;left:100px;top:50px">')
    await browser.window.act(actions.Click(x=120, y=60))
    for action in (
        actions.Type(text="wrong"),
        actions.Press(key="Control+a"),
        actions.Type(text="Zoë 1"),
    ):
        await browser.window.act(action)
    assert (await browser.page()).children[0].states["value"] == "Zoë 1"


async def test_shadow_roots_and_frames_are_in_the_tree_and_can_be_used(browser):
    button = "<button onclick=\"this.textContent='done'\">{}</button>"
    shadow = f'<p><template shadowrootmode="open">{button.format("Shadow")}</template></p>'
    await browser.open(f'{shadow}<iframe src="/inner"></iframe>', inner=button.format("Framed"))
    await browser.click("Shadow")
    await browser.click("Framed")
    assert await browser.text() == "done done"


async def test_a_link_can_open_a_second_tab(browser):
    await browser.open('<a href="/other" target="_blank">Open</a>', other="Other")
    await browser.click("Open")
    state = await browser.window.observe()
    assert state.tabs == ("http://site.localhost/", "http://site.localhost/other")
    assert "Other" in state.tree
    await browser.window.act(actions.ChangeTabs(type="close_tab"))
    assert await browser.text() == "Open"


async def test_files_go_up_and_down(browser):
    show = "document.title = this.files[0].name + this.files[0].size"
    file = Response(b"a,b", headers={"Content-Disposition": "attachment; filename=table.csv"})
    await browser.open(
        f'<input type=file aria-label=File onchange="{show}"><a href=/f>Get</a>', f=file
    )
    content = base64.b64encode(b"12345").decode()
    await browser.window.act(
        actions.Upload(ref=await browser.ref("File"), name="x.txt", base64=content)
    )
    await browser.click("Get")
    download = await browser.window.downloads.take()
    assert (await browser.window.observe()).title == "x.txt5"
    assert (download.name, download.content) == ("table.csv", b"a,b")


async def test_a_reset_leaves_no_cookie_storage_history_or_tab(browser):
    leave = "document.cookie = 'a=1'; localStorage.a = sessionStorage.a = name = 1; open('/other')"
    await browser.open(f'<button onclick="{leave}">Leave</button>')
    await browser.click("Leave")

    found = "[document.cookie, localStorage.length, sessionStorage.length, name, history.length]"
    await browser.open(
        f'<button onclick="this.textContent = JSON.stringify({found})">Look</button>'
    )
    await browser.click("Look")
    assert await browser.text() == '["",0,0,"",1]'
    assert len(browser.window.tabs) == 1


async def test_a_cookie_that_expires_soon_after_the_epoch_is_kept_on_any_real_date(browser):
    soon = "expires=Fri, 02 Jan 2026 00:00:00 GMT"
    script = f"document.cookie = 'page=1; {soon}'; document.write(document.cookie)"
    await browser.open(
        HTMLResponse(f"<script>{script}</script>", headers={"Set-Cookie": f"server=1; {soon}"})
    )
    assert await browser.text() == "server=1; page=1"


async def test_a_page_reaches_no_other_server(browser):
    contacts = []
    async with await asyncio.start_server(
        lambda _, writer: contacts.append(writer.close()), "127.0.0.1"
    ) as other:
        port = other.sockets[0].getsockname()[1]
        for host in ("127.0.0.1", "localhost", "site.localhost"):
            place = f"{host}:{port}"
            await browser.open(
                f'<img src="http://{place}/"><iframe src="https://{place}/"></iframe><script>'
                f"fetch('http://{place}/'); new WebSocket('ws://{place}/');"
                f"navigator.sendBeacon('http://{place}/')</script>"
            )
            await browser.window.act(actions.Goto(url=f"http://{place}/"))
            assert "outside the world" in await browser.text()
    assert contacts == []


@pytest.mark.parametrize(
    ("action", "complaint"),
    [
        (actions.Click(ref=999), r"no element \[999\]"),
        (actions.Fill(ref=1, text="x"), "not a field"),
        (actions.Select(ref=1, option="x"), "not a list"),
        (actions.Press(key="Entr"), "did you mean 'Enter'"),
        (actions.Goto(url="file:///"), "only http"),
        (actions.Goto(url="http://["), "not a URL"),
        (actions.Navigate(type="back"), "no page to go back"),
        (actions.SwitchTab(index=3), "no tab 3"),
    ],
)
async def test_an_action_that_cannot_be_done_says_why(browser, action, complaint):
    await browser.open("<button>Only</button>")
    await browser.page()
    with pytest.raises(ActionError, match=complaint):
        await browser.window.act(action)


async def test_a_modal_dialog_in_a_shadow_root_is_all_that_the_tree_shows(browser):
    await browser.open(
        '<p>Behind</p><div id="host"></div><script>host.attachShadow({mode: "open"}).innerHTML ='
        ' "<dialog>In front</dialog>"; host.shadowRoot.firstChild.showModal()</script>'
    )
    assert await browser.text() == "In front"


async def test_animations_end_in_shadow_roots_and_frames_too(browser):
    fading = (
        "<style>@keyframes gone { to { visibility: hidden } }"
        " p { animation: gone 60s forwards }</style><p>Fading</p>"
    )
    await browser.open(
        f'Still <iframe src="/frame"></iframe>'
        f'<div id="host"></div><script>host.attachShadow({{mode: "open"}}).innerHTML = "{fading}"'
        "</script>",
        frame=fading,
    )
    assert await browser.text() == "Still"


async def test_what_a_scroll_brings_into_view_has_loaded_when_the_step_ends(browser):
    await browser.open(
        '<p id="end" style="margin-top: 2000px">0</p><script>new IntersectionObserver('
        'async ([e]) => { if (e.isIntersecting) { await fetch("/more"); end.textContent++ } })'
        ".observe(end)</script>"
    )
    for count in range(1, 8):
        await browser.window.act(actions.Scroll(dy=3000))
        assert await browser.text() == str(count)
        await browser.window.act(actions.Scroll(dy=-3000))
