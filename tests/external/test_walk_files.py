"""Walks for site files, purposes, and readings of what an action changed."""

import json
import re

import jsonschema
import pytest
import yaml

from webtown.base.dice import Dice
from webtown.base.errors import UserError
from webtown.browser.targets import Target
from webtown.browser.tree import parse_tree
from webtown.catalog.lookup import external_site
from webtown.external.record.narrowing import Narrowing
from webtown.external.record.purposes import Purposes
from webtown.external.schemas import WALKS, schemas
from webtown.external.site_file import Purpose
from webtown.external.target_text import target_text
from webtown.external.walking import walking_of
from webtown.rebuild.cases.definitions import Read
from webtown.rebuild.cases.turn import Turn

ORDER = """\
version: 1
operations:
  - name: order
    steps:
      - goto: /
      - {fresh: text, into: textbox "Mail", like: "{lower}@example.com"}
      - {fresh: number, into: textbox "Count", least: 2, most: 4}
      - {fresh: option, into: combobox "Fruit", among: [pear, fig, plum]}
      - click: button "Order" in form "Basket"
      - read: url
"""
FIELDS = """\
[1] textbox "Mail"
[2] textbox "Count"
[3] combobox "Fruit"
  [4] option "apple"
  [5] option "pear"
  [6] option "fig"
"""
NOTES = """\
[1] main
  [2] heading "Notes"
  [3] list
    [4] listitem "Help"
  [5] list
    [6] listitem "{note}"
  [7] text "It took {ms} ms for {count}"
"""


def with_walks(pinboard, text):
    (pinboard.parent / "cases" / "own.walks.yaml").write_text(text)
    return external_site(str(pinboard))


def test_recorded_forms_give_walks_that_the_application_passes(webtown, pinboard, tmp_path):
    (pinboard.parent / "cases" / "own.yaml").unlink()
    short = pinboard.read_text().replace("name: pinboard", "name: board")  # its walk 0 is short
    pinboard.write_text(short.replace("[/shutdown]", "[/shutdown, /luck]"))
    done = webtown("record", pinboard, "--cases=6", "--runs=2", "--walks=1", "--pages=4")
    assert done.returncode == 0, done.stderr
    text = (pinboard.parent / "cases" / "recorded.walks.yaml").read_text()
    jsonschema.validate(written := yaml.safe_load(text), json.loads(schemas()[WALKS]))
    pin = next(each for each in written["operations"] if each["name"] == "Pin at /")
    assert pin["by"] == ["member"]
    assert pin["steps"][1] == {"fresh": "text", "into": 'textbox "Note"'}
    assert pin["steps"][-1] == {"read": "text", "of": "list in main"}

    (copy := tmp_path / "copy").mkdir()
    external_site(str(pinboard)).subject().package(copy)
    done = webtown("verify", pinboard, copy, "--walks=0", "--fail-under=1")
    assert done.returncode == 0, done.stdout


def test_fields_get_fresh_values_and_a_missing_element_is_read_as_missing(pinboard):
    class Page:
        def find(self, target):
            return target.all_in(parse_tree(FIELDS))

    (order,) = walking_of("shop", "/", with_walks(pinboard, ORDER).walk_plan).operations
    taken = [[*order.steps(Turn(None, Dice(n), Page()))] for n in range(200)]
    mails, counts, fruits = ({steps[i].text for steps in taken} for i in (1, 2, 3))
    assert len(mails) > 30
    assert all(re.fullmatch(r"[a-z]+@example\.com", mail) for mail in mails)
    assert (counts, fruits) == ({*"12345"}, {"pear", "fig"})
    assert {(*steps[4:],) for steps in taken} == {(Read("count", Target("form", "Basket")),)}


def test_a_walk_file_adds_walks_and_goes_with_a_copy_of_the_site(pinboard, tmp_path):
    plain = external_site(str(pinboard))
    digest = plain.digest
    assert plain.walks == []
    site = with_walks(pinboard, ORDER)
    assert (len(site.cases), len(site.walks)) == (1, 200)
    (tmp_path / "copy").mkdir()
    site.copy_to(tmp_path / "copy" / "site.yaml")
    assert external_site(str(tmp_path / "copy")).digest == site.digest != digest


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("    steps", "    by: clerk\n    steps", "line 4: Nothing says how 'clerk' signs in"),
        ("goto: /", "press: Tab", "line 4: A walk may come to these on any page"),
        ("read: url", "checkpoint: page", "line 10: A walk takes no `checkpoint` step"),
        ("read: url", "press: Tab", "line 3: The operation reads nothing"),
        ("least: 2", "least: 7", "line 7: .*`least` is above `most`"),
        ("least: 2", "longest: 2", "line 7: .*takes no `longest`"),
        ("click:", "clik:", "line 9: .*Did you mean `click"),
    ],
)
def test_a_fault_in_a_walk_file_is_told_with_its_line(pinboard, old, new, cause):
    with pytest.raises(UserError, match=cause):
        assert with_walks(pinboard, ORDER.replace(old, new)).walks


@pytest.mark.parametrize(
    ("note", "count", "more", "parts"),
    [
        ("Oil", "ten", "", ["list number 2 in main"]),
        ("Oil", "ten", '  [8] alert "Saved"', ["list number 2 in main", "alert in main"]),
        ("Oil", "nine", "", ["main"]),
        ("Fern", "ten", "", ["main"]),
    ],
)
def test_a_reading_is_of_the_parts_that_changed_and_not_of_a_timer(note, count, more, parts):
    narrowing = Narrowing()
    first, second = (parse_tree(NOTES.format(note="Fern", ms=ms, count="ten")) for ms in (1, 22))
    narrowing.learn(first, second)
    after = parse_tree(NOTES.format(note=note, ms=7, count=count) + more)
    assert [*map(target_text, narrowing.changed(second, after, Target("main")))] == parts


def test_any_first_part_has_the_purposes_by_their_weights():
    purposes = Purposes([Purpose(name="publishing", paths="/admin/*/edit", weight=3)])
    others, edits = ([f"/admin/{n}/{verb}" for n in range(20)] for verb in ("list", "edit"))
    first = purposes.in_shares(others + edits, str)[:12]
    assert sorted(first) == sorted(others[:3] + edits[:9])
    assert Purposes([]).in_shares(others + edits, str) == others + edits
