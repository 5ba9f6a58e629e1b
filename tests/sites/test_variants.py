"""Any variant but the public one is another site to look at, to read and to find one's way in."""

import os
import re
import sys
from pathlib import Path

import pytest

from webtown import load_tasks
from webtown.base.variant import Variant
from webtown.browser.steps import interpret
from webtown.browser.tab import PHONE
from webtown.browser.tree import parse_tree
from webtown.kit.variants.edition import options_in
from webtown.kit.variants.wording import Wording
from webtown.kit.web.templating import KIT_TEMPLATES

pytestmark = [pytest.mark.anyio, pytest.mark.sites]

AXE = Path(sys.prefix) / "node_modules" / "axe-core" / "axe.min.js"
CONTRAST = """
axe.run({runOnly: ["color-contrast"], resultTypes: ["violations"], iframes: false})
  .then(({violations}) => violations.flatMap(({nodes}) => nodes.map(({any}) => any[0]?.message)))
"""


def text_of(site, *patterns):
    files = (path for pattern in patterns for path in site.application.folder.glob(pattern))
    return {path: path.read_text() for path in files if path.name != "variants.toml"}


def test_there_is_much_to_redraw(site):
    options = options_in(site.application.folder)
    least = {"name": 6, "logo": 4, "palette": 6, "font": 3}
    assert all(len(options["look"][key]) >= number for key, number in least.items())
    assert len(options["arrangement"]) >= 3
    assert len(options["words"]) >= 25
    assert len(options["paths"]) >= 6
    assert all(len(new) >= 2 for table in ("words", "paths") for new in options[table].values())


def test_every_phrase_is_the_sites_own_and_none_is_in_its_data(site):
    own = text_of(site, "templates/**/*.*", "static/js/**/*.js", "**/*.py", "data/auth.toml")
    data = text_of(site, "data/**/*.toml", "data/**/*.csv", "data/**/*.txt", "data/**/*.md")
    kits = [KIT_TEMPLATES.parent / "auth.toml", *KIT_TEMPLATES.rglob("*.*")]
    written = "\n".join([*own.values(), *(path.read_text() for path in kits)])
    stored = "\n".join(text for path, text in data.items() if path.name != "auth.toml")
    for phrase in options_in(site.application.folder)["words"]:
        without = Wording({phrase: ""}).say
        assert written.count(phrase), phrase
        assert phrase not in stored or len(without(stored)) == len(stored), phrase


def test_every_url_name_is_a_pages_and_no_new_one_is_taken(site):
    paths = options_in(site.application.folder)["paths"]
    taken = {page.path.split("/")[1] for page in site.application.pages}
    new = [name for names in paths.values() for name in names]
    assert paths.keys() <= taken - {"api"}
    assert len(set(new) - taken - {"static", "healthz"}) == len(new)


async def test_the_public_names_lead_nowhere_and_no_page_links_to_them(site, auth_flows, visitor):
    paths = site.application.edition(Variant(1)).wording.paths
    with site.application.new_world(Variant(1), "small") as world:
        client = visitor(world)
        for page in site.application.pages:
            first, _, rest = page.path[1:].partition("/")
            if first in paths and "GET" in page.methods and "{" not in rest:
                assert (await client.get(page.path)).status_code == 404
                shown = await client.get(f"/{paths[first]}/{rest}".rstrip("/"))
                assert not paths.keys() & set(re.findall(r'(?:href|action)="/([\w-]+)', shown.text))
                slashed = await client.get(f"/{paths[first]}/{rest}".rstrip("/") + "/?a=b")
                assert slashed.history[0].headers["location"].endswith("?a=b")
                assert slashed.status_code == shown.status_code


def with_each_palette(site):
    found, palettes = {}, options_in(site.application.folder)["look"]["palette"]
    for variant in map(Variant, range(200)):
        found.setdefault(palettes.index(site.application.edition(variant).look["palette"]), variant)
    return list(found.values())


@pytest.mark.sites(3)
async def test_text_is_readable_and_pages_fit_a_phone_in_each_palette(site, town, sweep):
    """On the home page and where a task's oracle ends; without --sweep, in one palette."""
    if not AXE.exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("axe-core needs `make axe`")
    faults, variants = [], with_each_palette(site)
    for number, variant in enumerate(variants if sweep else variants[1:2]):
        family = site.families[number % len(site.families)].name
        (item,) = load_tasks(f"{site.name}/{family}/0", variant=variant.seed)
        for steps in ([], item.solution().steps):
            with site.application.new_world(variant) as world:
                async with town.visit({site.application: world}) as window:
                    await window.start_at(site.url)
                    await follow(window, steps)
                    faults += [f"{variant}: {window.tab.url}: {f}" for f in await faults_in(window)]
    assert not faults, "\n".join(sorted(set(faults)))


async def follow(window, steps):
    captured = {}
    for step in steps:
        page = parse_tree((await window.observe(screenshot=False)).tree)
        if action := interpret(step, page, captured):
            await window.act(action)


async def faults_in(window):
    tab = window.tab
    made = await tab.send("Page.createIsolatedWorld", frameId=tab.target)

    async def evaluate(expression):
        how = {"contextId": made["executionContextId"], "awaitPromise": True, "returnByValue": True}
        return (await tab.send("Runtime.evaluate", expression=expression, **how))["result"]["value"]

    faint = await evaluate(f"{AXE.read_text()};{CONTRAST}")
    metrics = {"deviceScaleFactor": 1, "mobile": False, **vars(PHONE)}
    await tab.send("Emulation.setDeviceMetricsOverride", **metrics)
    is_too_wide = await evaluate("document.documentElement.scrollWidth") > PHONE.width
    return faint + ["wider than a phone"] * is_too_wide
