"""What every page of every site must withstand, with no browser."""

import html
import re
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import pytest

from webtown.base.dice import Dice
from webtown.browser.steps import Do
from webtown.kit.domains.members import members
from webtown.rebuild.cases.definitions import Request

pytestmark = [pytest.mark.anyio, pytest.mark.sites]

MARKUP = '"><script>alert(1)</script>'
ODD = ["", "0", "1", "-1", "1.5", "9" * 30, "nan", "0001-01-01", "9999-12-31", "\0", "é²", MARKUP]


def field_names(site):
    """Every word that the site's handlers might read from a query or a form."""
    source = "".join(path.read_text() for path in Path(site.application.folder).rglob("*.py"))
    return sorted(set(re.findall(r'(?:form|query)\.\w+\(\s*"(\w+)"', source)))


def addresses_in_cases(site):
    for step in (step for case in site.subject().cases for step in case.steps):
        if isinstance(step, Request) or (isinstance(step, Do) and step.verb == "goto"):
            yield step.path if isinstance(step, Request) else step.text


async def test_no_odd_value_breaks_a_page_or_becomes_markup(site, world, client, sweep):
    dice, names, member = Dice("odd values"), field_names(site), members(world)[0]
    known = sorted(set(addresses_in_cases(site)))
    for page in site.application.pages:
        shape = re.sub(r"\{[^}]*\}", "[^/]+", page.path)
        real = [address for address in known if re.fullmatch(shape, urlsplit(address).path)]
        await client.sign_in(member)
        token = await client.token()
        for _ in range(100 if sweep else 10):
            made_up = re.sub(r"\{[^}]*\}", lambda _: dice.pick(["1", "9" * 30, "x"]), page.path)
            url = urlsplit(dice.pick(real) if real and dice.chance(80) else made_up)
            usual = dict(parse_qsl(url.query))
            chosen = [*dice.sample(names, len(names) // 3), *dice.sample(usual, 1)]
            odd = {name: dice.pick(ODD) for name in chosen if name not in usual or dice.chance(50)}
            if dice.pick(page.methods) == "GET":
                reply = await client.get(url.path, params=usual | odd)
            else:
                reply = await client.post(url.path, params=usual, data=odd | {"csrf": token})
            assert reply.status_code < 500, (reply.url, odd)
            if "json" not in reply.headers.get("Content-Type", ""):
                assert MARKUP not in reply.text, (reply.url, odd)


async def test_no_post_is_taken_without_the_sessions_token(site, world, client):
    await client.sign_in(members(world)[0])
    seen = len(world.events())
    posts = [page for page in site.application.pages if "POST" in page.methods]
    for page in (page for page in posts if page.checks_csrf):
        assert (await client.post(re.sub(r"\{[^}]*\}", "1", page.path))).status_code == 403
    assert len([page for page in posts if not page.checks_csrf]) <= 2
    assert world.events(skip=seen) == []


@pytest.mark.parametrize(
    "elsewhere", ["//other.example", "http://other.example", "/%5Cother.example"]
)
async def test_signing_in_never_leads_to_another_site(site, world, client, elsewhere):
    assert (await client.sign_in(members(world)[0], f"?next={elsewhere}")).url == site.url


async def test_a_page_that_does_not_exist_leads_back_to_one_that_does(site, client):
    page = await client.get("/no/such/page")
    assert page.status_code == 404
    assert "/" in map(html.unescape, re.findall(r'href="([^"]*)"', page.text))


async def test_the_sign_in_page_says_how_long_sign_ins_and_codes_last(client):
    page = (await client.get(client.paths.sign_in)).text
    assert "30 days after you sign in" in page
    assert "works for 15 minutes" in page
