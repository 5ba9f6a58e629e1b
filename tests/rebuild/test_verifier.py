import json
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from tests.rebuild.conftest import ENTRIES
from webtown.browser.actions import Scroll
from webtown.browser.steps import click, goto
from webtown.browser.tab import PHONE
from webtown.catalog.registry import site_named
from webtown.rebuild.cases.batch import Settings
from webtown.rebuild.cases.definitions import case
from webtown.rebuild.cases.player import Player
from webtown.rebuild.cases.visitors import WindowVisitor
from webtown.rebuild.verify.outputs import write_outputs
from webtown.rebuild.verify.verifier import verify
from webtown.sandbox.sandbox import Sandbox

pytestmark = pytest.mark.anyio

NODE_SERVER = """#!/usr/bin/env node
const replies = { "/healthz": '{"status":"ok"}', "/entries": "<h1>entries</h1>" };
require("http")
  .createServer((request, reply) => {
    reply.setHeader("Content-Type", "text/html");
    reply.end(replies[request.url]);
  })
  .listen(process.env.PORT, process.env.HOST);
"""


@pytest.mark.parametrize("sandbox", ["bubblewrap", "none"])
async def test_a_true_copy_passes_though_it_chooses_its_own_tickets(faults, sandbox):
    assert await faults(sandbox=Sandbox(sandbox), workers=2) == {}


async def test_a_candidate_in_node_works(needs, candidate, faults):
    needs("node")
    (candidate / "server.py").write_text(NODE_SERVER)
    assert await faults("entries") == {}


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("<button>Sign", "<button>Send", {"mail": "no button named 'Sign'"}),
        (
            "urandom(3)",
            "urandom(9)",
            {"mail": "nothing like /Ticket ([0-9a-f]{6})$/ in the heading"},
        ),
        ("has ticket {ticket}", "has ticket 000000", {"mail": "the mail differs"}),
        (
            "server.serve_f",
            "ENTRIES.unlink(True); server.serve_f",
            {"restart": "the list of listitem differs"},
        ),
        ('"secret": 1', '"secret": "1"', {"api": "GET /api differs"}),
    ],
)
async def test_a_fault_of_behaviour_is_named(edit, faults, old, new, expected):
    edit(old, new)
    assert await faults(*expected) == expected


@pytest.mark.parametrize(
    ("new", "cause"),
    [
        ("{(ROWS * 2).replace('$174', '$171', 1)}", "visual: wrong text"),
        (
            '{ROWS * 2}<p style="position:fixed;top:0;right:0;padding:90px;background:red"></p>',
            "visual: ink where the reference has none",
        ),
        ("{(ROWS * 2).replace('$174', '<font color=navy>$174</font>', 1)}", "visual: wrong color"),
    ],
)
async def test_one_wrong_price_or_color_or_one_red_box_passes_ssim_and_fails_the_gate(
    edit, judge, out, new, cause
):
    edit("{ROWS * 2}", new)
    outcome = await judge("look")
    summary = write_outputs(outcome, out, {})

    assert (summary["reward"], summary["reward_plain_ssim"]) == (0, 1)
    assert (summary["functional"]["rate"], summary["visual"]["rate"]) == (1, 0)
    (group,) = summary["failures"]
    assert group["cause"] == cause
    assert list(group["cases"][0]["images"]) == ["reference", "candidate", "difference"]
    assert all((out / path).is_file() for path in group["cases"][0]["images"].values())


async def test_other_markup_and_hidden_text_pass_a_checkpoint(edit, faults):
    hidden = "<i style='position:fixed;top:9px;opacity:0'>Unseen</i>"
    speck = "<i style='position:fixed;right:9px;padding:1px;background:red'></i>"
    edit("<h1>Guestbook</h1>", f"<h1><span>Guest</span><span>book</span></h1>{hidden}{speck}")
    assert await faults("look") == {}


async def test_the_files_have_the_keys_that_websitebench_has(edit, judge, out):
    edit("<button>Sign", "<button>Send")
    summary = write_outputs(await judge(), out, {})
    evaluation = json.loads((out / "eval.json").read_text())
    results = json.loads((out / "case-results.json").read_text())["results"]

    images = summary["failures"][0]["cases"][0]["images"]
    assert list(images) == ["reference", "candidate", "difference"]
    assert (out / images["reference"]).read_bytes() != (out / images["candidate"]).read_bytes()
    assert (out / "reward.txt").read_text() == "0.40000000\n"
    assert (evaluation["case_points"], evaluation["counts"]["L1"]["total"]) == (2, 5)
    assert [result["status"] for result in results] == ["passed"] * 3 + ["failed"] * 2
    assert ["failure_kind" in result for result in results] == [False] * 3 + [True] * 2
    assert results[0]["visuals"][0]["area"] == 1280 * 720
    assert len((out / "events.jsonl").read_text().splitlines()) == 5
    assert len(ElementTree.parse(out / "results.junit.xml").findall("*/testcase/failure")) == 3
    assert (summary["failures"][0]["cause"], summary["failures"][0]["count"]) == (
        "no button named 'Sign'",
        2,
    )


@pytest.mark.parametrize(("crashes", "valid"), [(1, True), (2, False)])
async def test_a_browser_that_dies_is_retried_once_and_never_charged_to_the_candidate(
    subject, candidate, out, judge, monkeypatch, crashes, valid
):
    await judge("entries")  # so that the reference is recorded
    take, left = Player.take, [True] * crashes

    async def take_after_a_crash(player, step, **options):
        if left and left.pop():
            window = player.visitor.window
            await window._send("Browser.close")
            await window._connection._reading
        return await take(player, step, **options)

    monkeypatch.setattr(Player, "take", take_after_a_crash)
    outcome = await verify(subject, subject.cases[1:2], candidate, out, Settings())
    write_outputs(outcome, out, {})

    assert [(v.passed, v.attempts) for v in outcome.verdicts] == [(True, 2)] * valid
    assert (out / "reward.txt").exists() is valid
    assert json.loads((out / "eval.json").read_text())["scorable"] is valid


async def test_a_checkpoint_does_not_depend_on_when_a_sticky_bar_was_last_painted(town):
    application = site_named("flights").application
    with application.new_world(size="small") as world:
        async with town.visit({application: world}) as window:
            await window.reset(window.proxy._routes, PHONE)
            await window.start_at("http://flights.localhost/register")
            await window.observe()
            await window.act(Scroll(dy=9000))
            first, second = [await WindowVisitor(window).shoot() for _ in range(2)]
    assert first.png == second.png


async def test_a_candidates_own_list_opens_and_an_option_can_be_clicked(
    subject, candidate, edit, out
):
    field = '<input name="name" aria-label="Name">'
    option = """<p role="option" onclick="document.forms[0].name.value = 'Bo'">Bo</p>"""

    def with_a_list_of_plain_markup(to):
        subject.package(to)
        server = to / "server.py"
        server.write_text(server.read_text().replace(field, field + option))

    edit(field, '<select name="name" aria-label="Name"><option>Al<option>Bo</select>')
    choosing = [click("combobox", "Name"), click("option", "Bo"), click("button", "Sign")]
    cases = [replace(case(goto("/"), *choosing, *ENTRIES), id="list")]
    reference = replace(subject, package=with_a_list_of_plain_markup, cases=cases)
    (verdict,) = (await verify(reference, cases, candidate, out, Settings(workers=1))).verdicts
    assert verdict.passed, verdict.first_fault
