"""Both clicks land on the old page, and a site on the kit acts once all the same."""

import asyncio

import pytest
from starlette.responses import RedirectResponse, Response

from webtown.browser.actions import Click, Fill, Goto, Navigate
from webtown.browser.proxy import Upstream, loopback
from webtown.hosting.server import serving
from webtown.kit import Application, Pages

pytestmark = pytest.mark.anyio
FORM = "<form method=post action=/pay onsubmit='{}'><button name=b>Pay</button></form>"


class Till(Response):
    def __init__(self, seconds=0):
        self.seconds, self.payments = seconds, 0

    async def __call__(self, scope, receive, send):
        self.payments += 1
        await asyncio.sleep(self.seconds)
        await RedirectResponse("/done", 303)(scope, receive, send)


async def double_click(browser, name):
    await browser.window.act(Click(ref=await browser.ref(name), count=2))


@pytest.mark.parametrize(
    ("script", "seconds", "payments"),
    [("", 0, 2), ("", 0.4, 2), ("b.disabled = true", 0, 1), ("return confirm(1)", 0, 1)],
)
async def test_the_server_gets_both_clicks_unless_the_page_prevents_it(
    browser, script, seconds, payments
):
    till = Till(seconds)
    await browser.open(FORM.format(script), pay=till, done="Paid <a href=/>Elsewhere</a>")
    await double_click(browser, "Pay")
    if browser.window.has_a_dialog:
        await browser.click("OK")
    assert (till.payments, await browser.text()) == (payments, "Paid Elsewhere")


async def test_a_link_is_followed_and_the_next_page_gets_no_click(browser):
    await browser.open("<a href=/next>Go</a>", next="<a href=/>Return</a>")
    await double_click(browser, "Go")
    assert await browser.text() == "Return"


PAGE = """{% import "kit/fields.html" as f with context %}<head></head>{{ visit.take_flash() }}
<form method=post>{{ f.csrf() }}<textarea name=note aria-label=Note></textarea>
<button>Post</button></form>
<form method=post>{{ f.csrf(repeatable=true) }}<button>Add</button></form>
<button id=quick>Quick</button><a href="/?left">Leave</a>
<script type=module>
import { sendingOnce, warnOfUnsaved } from "{{ static }}/js/kit.js";
const [form] = document.forms;
const post = sendingOnce((path, body) => fetch(path, { method: "POST", body }));
quick.onclick = () => post("/", new FormData(form));
warnOfUnsaved(() => form.note.value);
</script>"""


@pytest.fixture
async def notes(browser, tmp_path):
    """Opens a site on the kit, and gives a function that lists what has been posted."""
    pages = Pages()

    @pages.form("/")
    def home(visit):
        if not visit.posted:
            return visit.render("page.html")
        number = visit.world.insert("notes", text=visit.form.get("note"))
        return visit.redirect(f"/?note={number}", f"Posted {number}.")

    for name in ("static", "templates"):
        (tmp_path / name).mkdir()
    (tmp_path / "schema.sql").write_text("CREATE TABLE notes (id INTEGER PRIMARY KEY, text TEXT)")
    (tmp_path / "templates/page.html").write_text(PAGE)
    (tmp_path / "templates/layout.html").touch()
    application = Application("notes", tmp_path, pages, lambda _: None, lambda _: {})
    with application.new_world() as world:

        async def serve(scope, receive, send):
            await application.serve(world, scope, receive, send)

        async with serving(serve) as port:
            await browser.window.reset({"site.localhost": Upstream(loopback(port))})
            await browser.window.start_at("http://site.localhost/")
            yield lambda: [row["text"] for row in world.all("notes")]


async def write(browser, text):
    await browser.window.act(Fill(ref=await browser.ref("Note"), text=text))


async def test_a_form_acts_once_and_a_fresh_one_again(browser, notes):
    await write(browser, "Hi")
    await double_click(browser, "Post")
    assert "Posted 1." in await browser.text()
    await browser.window.act(Navigate(type="back"))
    await browser.click("Post")  # the browser has put the text back
    assert "Posted 1." in await browser.text()
    assert (notes(), browser.window.tab.url) == (["Hi"], "http://site.localhost/?note=1")
    await browser.window.act(Goto(url="/"))
    await write(browser, "Hi")
    await browser.click("Post")
    await browser.window.act(Navigate(type="back"))
    await write(browser, "Ho")
    await browser.click("Post")
    assert notes() == ["Hi", "Hi", "Ho"]


async def test_a_repeatable_form_acts_again_after_back(browser, notes):
    await double_click(browser, "Add")
    assert len(notes()) == 1
    await browser.window.act(Navigate(type="back"))
    await browser.click("Add")
    assert len(notes()) == 2


async def test_a_script_posts_once_for_a_double_click_and_again_for_a_later_one(browser, notes):
    await double_click(browser, "Quick")
    assert len(notes()) == 1
    await browser.click("Quick")
    assert len(notes()) == 2


async def test_a_link_asks_before_writing_is_lost(browser, notes):
    await write(browser, "Hi")
    for answer, url in (("Cancel", "/"), ("OK", "/?left")):
        await browser.click("Leave")
        await browser.click(answer)
        assert browser.window.tab.url == f"http://site.localhost{url}"
