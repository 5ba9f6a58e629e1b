"""The commands of `browse`, given straight to the gateway. The copy is the same program."""

import json
import shlex
import shutil
from contextlib import aclosing
from functools import partial
from pathlib import Path

import pytest

from webtown.browser.errors import ActionError
from webtown.browser.tree import parse_tree
from webtown.rebuild.cases.batch import Settings
from webtown.rebuild.cases.reference import Reference
from webtown.rebuild.cases.subject import Subject
from webtown.rebuild.workspace.gateway import browsers
from webtown.rebuild.workspace.gateway.clock import duration_in
from webtown.rebuild.workspace.gateway.gateway import Copy, Gateway
from webtown.rebuild.workspace.gateway.tree_differences import differences

pytestmark = pytest.mark.anyio
SITE = "http://club.localhost"


@pytest.fixture
async def browse(tmp_path):
    package = partial(shutil.copytree, Path(__file__).parent / "clubhouse", dirs_exist_ok=True)
    program = Reference(Subject("club", "club.localhost", "1", package, []), tmp_path, Settings())
    async with await program.deployment() as reference, await program.deployment() as copy:
        await reference.refresh()
        await copy.refresh()
        gateway = Gateway("club.localhost", reference, Copy(lambda port: copy.connect()))

        async def run(line):
            return (await gateway.browse(shlex.split(line))).text

        async with aclosing(gateway):
            yield run


async def test_each_visitor_keeps_a_session_until_it_is_reset(browse, monkeypatch):
    await browse("open /enter/ada")
    await browse("--as other open /enter/bob")
    await browse("--copy 1 open /enter/cy")
    assert "Note of bob" in await browse("--as other reload")

    assert "390×844" in await browse("--copy 1 reset 390")
    assert "Sign in" in await browse("--copy 1 open /lounge")
    assert json.loads((await browse("--copy 1 measure")).split("\n")[0])["box"][2] == 390 - 16
    monkeypatch.setattr(browsers, "MAX_VISITORS", 2)
    for line, said in {
        "--as third state": "2 visitors at once",
        "reset 400": "'400' is not a width",
        "--copy 1 reset-data": "empty DATA_DIR",
        "compare": "differ in width",
    }.items():
        with pytest.raises(ActionError, match=said):
            await browse(line)
    await browse("--as other reset")
    assert "Sign in" in await browse("--as third open /lounge")
    assert "Note of ada" in await browse("reload")


async def test_compare_says_what_it_compared_and_leaves_the_session_alone(browse):
    await browse("open /enter/ada")
    await browse("--copy 1 open /enter/bob")
    before = await browse("fill 2 unsent")

    verdict, *rest = (await browse("compare /lounge")).split("\n")
    assert verdict.startswith("doubtful: SSIM 1.0000")
    assert verdict.endswith("both were redirected, so this is /door and not /lounge")
    assert rest[:2] == [f"{side}: {SITE}/door (status 200)" for side in ("reference", "copy")]
    assert "both are error pages" in await browse("compare /nowhere")
    assert (await browse("compare /asking")).startswith("pass: ")

    signed_in = await browse("--as first compare /lounge")
    assert signed_in.startswith("doubtful: SSIM 1.0000 at 1280×720; the trees differ\n")
    assert '- [2] textbox "Note of ada"\n  + [2] textbox "Note of bob"' in signed_in
    with pytest.raises(ActionError, match="a dialog is open"):
        await browse("--as first compare /asking")
    assert await browse("state") == before


async def test_a_server_error_is_called_one_and_no_reply_is_shown(browse):
    for path, status in (("/broken", 500), ("/broken.json", 599)):
        page = await browse(f"open {path}")
        assert f"status: {status}" in page
        assert "server failed" in page
        assert "secret" not in page
    for line in ("open /api", "--as other open /api", "--copy 1 compare /api"):
        with pytest.raises(ActionError, match=r"^refused"):
            await browse(line)


async def test_measure_gives_padding_stickiness_layers_outlines_and_pseudo_elements(browse):
    await browse("open /styled")
    measured = await browse("measure")
    marks = [json.loads(line) for line in measured.split("\n")]
    header = next(mark for mark in marks if "layer" in mark)
    assert header | {"box": 0} == {
        "box": 0,
        "padding": "3px 9px",
        "position": "sticky",
        "offsets": {"top": "4px"},
        "layer": 7,
    }
    parts = {mark["pseudo"]: mark for mark in marks if "pseudo" in mark}
    assert (parts["before"]["text"], parts["before"]["color"]) == ("★#", "rgb(4, 5, 6)")
    assert (parts["after"]["size"], parts["after"]["fill"]) == (["5px", "6px"], "rgb(7, 8, 9)")
    assert (parts["placeholder"]["color"], parts["marker"]["shape"]) == ("rgb(10, 11, 12)", "disc")
    assert "secret" not in measured
    heading = json.loads((await browse("measure 2")).split("\n")[0])
    assert (heading["outline"], heading["inside"]) == ("2px dashed rgb(1, 2, 3)", header)


async def test_waiting_moves_every_clock_and_a_reset_takes_them_back(browse):
    await browse("open /enter/ada")
    await browse("wait 3")
    assert "2026-01-04T14:00:00+00:00 (Sunday; 3 days, 2 hours after" in await browse("wait 2h")
    assert "Note of ada" in await browse("reload")
    assert (await browse("open /time")).count(" 2026-01-04T14:00") == 2
    await browse("reset 390")
    assert "Page 2026-01-04T14:00" in await browse("--copy 1 open /time")
    await browse("open /asking")
    for line, said in {"wait 1": "dialog open", "wait 3650": "no further"}.items():
        with pytest.raises(ActionError, match=said):
            await browse(line)
    assert "2026-01-04T14:00" in await browse("time")

    await browse("reset")
    assert (await browse("open /time")).count(" 2026-01-01T12:00") == 2


def test_a_time_to_wait_is_in_days_unless_it_says_otherwise():
    minutes = {"3": 4320, "1.5 days": 2160, "2h": 120, "1 Hour": 60, "30 mins": 30}
    assert {words: duration_in(words).total_seconds() / 60 for words in minutes} == minutes
    for wrong in ("0", "-1", "nan", "1e9", "5s", "5 seconds", "2 months", "9" * 30, ""):
        with pytest.raises(ActionError, match="not a time to wait"):
            duration_in(wrong)


@pytest.mark.parametrize(
    ("copy", "found"),
    [
        ('[7] main\n  [8] searchbox "YOUR  name" value="Ada" focused\n[9] link "Go" url="/b"', []),
        (
            '[1] main\n  [2] textbox "Your name" value="Ada" disabled\n[3] button "Go"',
            [
                '- [2] textbox "Your name" value="Ada"',
                '+ [2] textbox "Your name" value="Ada" disabled',
                '- [3] link "Go"',
                '+ [3] button "Go"',
            ],
        ),
        (
            '[1] main\n  [2] textbox "Your name" value="Ada"\n  [3] link "Go"',
            ['+ [3] link "Go"', '- [3] link "Go"'],
        ),
    ],
)
def test_trees_differ_only_in_what_a_case_reads(copy, found):
    reference = '[1] main\n  [2] textbox "Your name" value="Ada"\n[3] link "Go" url="/a"'
    assert differences(parse_tree(reference), parse_tree(copy)) == found


def test_clipped_text_may_be_left_out_but_not_from_a_controls_name():
    reference = parse_tree('[1] text "Map" seen=""\n[2] button "Close menu" seen="Close"')
    assert differences(reference, parse_tree('[1] button "Close menu"')) == []
    assert differences(reference, parse_tree('[1] button "Close"')) == [
        '- [2] button "Close menu"',
        '+ [1] button "Close"',
    ]
