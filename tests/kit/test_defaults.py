"""A site with a layout and nothing else has the kit's pages, mails, icons, fonts and scripts."""

import re

import pytest
from starlette.testclient import TestClient

from webtown.base.errors import UserError
from webtown.kit import Application, AuthPages, Variant, icon
from webtown.kit.world.mail import mailbox

LAYOUT = "<main data-static='{{ static }}'>{{ visit.take_flash() }}{% block main %}{% endblock %}"


@pytest.fixture
def folder(tmp_path):
    for name in ("static", "templates/account", "data"):
        (tmp_path / name).mkdir(parents=True)
    (tmp_path / "schema.sql").touch()
    (tmp_path / "templates" / "layout.html").write_text(LAYOUT)
    return tmp_path


def opened(folder, seed=0):
    application = Application("bare", folder, AuthPages(folder).pages, lambda _: None, lambda _: {})
    world = application.new_world(Variant(seed))

    async def serve(scope, receive, send):
        await application.serve(world, scope, receive, send)

    return TestClient(serve), world


def submit(client, path, **fields):
    token = re.search(r'name="csrf" value="(\w+)"', client.get(path).text)[1]
    return client.post(path, data={"csrf": token, **fields}).text


def test_a_visitor_can_register_and_reset_a_password(folder):
    client, world = opened(folder)
    ada = {"email": "ada@example.com", "password": "long-enough"}

    def code():
        return re.search(r"\d{6}", mailbox(world)[-1].text)[0]

    submit(client, "/register", first_name="Ada", last_name="Quill", **ada)
    assert mailbox(world)[-1].subject == "Confirm your email for bare"
    submit(client, "/confirm", code=code())
    submit(client, "/forgot-password", email=ada["email"])
    submit(client, "/reset-password", code=code(), password="another-one")
    assert "do not match" in submit(client, "/sign-in", **ada)
    assert "Welcome back, Ada." in submit(client, "/sign-in", **ada | {"password": "another-one"})
    assert "Current password" in client.get("/account/password").text
    assert "That page is not here." in client.get("/nowhere").text


def test_registering_and_resetting_keep_the_way_back(folder):
    client, world = opened(folder)
    ada = {"email": "ada@example.com", "password": "long-enough"}

    def onward(path, **fields):
        token = re.search(r'name="csrf" value="(\w+)"', client.get(path).text)[1]
        return client.post(path, data={"csrf": token, **fields}).url

    def code():
        return re.search(r"\d{6}", mailbox(world)[-1].text)[0]

    confirming = onward("/register?next=/story", first_name="Ada", last_name="Quill", **ada)
    assert onward(onward(confirming, resend="yes"), code=code()).path == "/story"
    resetting = onward("/forgot-password?next=/story", **ada)
    assert onward(onward(resetting, code=code(), **ada), **ada).path == "/story"


def test_a_site_overrides_only_what_differs(folder):
    (folder / "data" / "auth.toml").write_text('[paths]\nsign_in = "/in"\nforgot = "/lost"')
    own = '{% extends "kit/account/sign_in.html" %}{% block title %}Come in{% endblock %}'
    (folder / "templates" / "account" / "sign_in.html").write_text(own)
    page = submit(opened(folder)[0], "/in")
    for part in ("<h1>Come in</h1>", 'href="/lost"', 'href="/register"', "Enter your password."):
        assert part in page


@pytest.mark.parametrize(
    ("text", "meant"), [("[path]", "'paths'"), ('[messages]\nwelcom = "Hi"', "'welcome'")]
)
def test_a_misspelt_setting_is_refused(folder, text, meant):
    (folder / "data" / "auth.toml").write_text(text)
    with pytest.raises(UserError, match=meant):
        AuthPages(folder)


def test_the_kits_static_files_are_served_and_reworded_unless_the_site_has_its_own(folder):
    (folder / "data" / "variants.toml").write_text('[words]\n"arrow key" = ["cursor key"]')
    (folder / "static" / "fonts").mkdir()
    (folder / "static" / "fonts" / "lora.woff2").write_text("own")
    client, _ = opened(folder, seed=1)
    static = re.search(r"/static/\w+", client.get("/sign-in").text)[0]
    assert "cursor key" in client.get(f"{static}/js/kit.js").text
    assert client.get(f"{static}/fonts/inter.woff2").content.startswith(b"wOF2")
    assert client.get(f"{static}/fonts/lora.woff2").text == "own"


def test_a_site_adds_icons_to_the_kits(folder):
    (folder / "data" / "icons.json").write_text('{"dot": "<circle r=\'1\'/>"}')
    assert "<circle r='1'/>" in icon("dot", folder)
    assert icon("search", folder) == icon("search")
    with pytest.raises(UserError, match="'search'"):
        icon("serch")


def test_a_repeat_of_the_form_that_signs_in_gets_the_same_cookie(folder):
    client, world = opened(folder)
    names = {"first_name": "Ada", "last_name": "Quill"}
    submit(client, "/register", email="ada@example.com", password="long-enough", **names)
    token = re.search(r'name="csrf" value="(\w+)"', client.get("/confirm").text)[1]
    form = {"csrf": token, "code": re.search(r"\d{6}", mailbox(world)[-1].text)[0]}

    def send(session):
        headers = {"Accept": "text/html", "Cookie": f"session={session}"}
        return client.post("/confirm", data=form, headers=headers, follow_redirects=False)

    before = client.cookies["session"]
    first, events = send(before), world.events()
    second = send(before)
    assert (second.status_code, second.headers) == (303, first.headers)
    assert world.events() == events
    assert send("a-stranger").status_code == 403
