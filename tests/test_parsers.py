"""Each parser of ours reads back what was written, and meets anything else with its own error."""

import csv
import json
from contextlib import suppress
from datetime import date
from decimal import Decimal
from html.parser import HTMLParser
from pathlib import PurePath

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from webtown import UserError
from webtown.browser.actions import Fill, Unread
from webtown.browser.dialects import read_actions
from webtown.browser.errors import ActionError
from webtown.browser.keys import Keyboard
from webtown.browser.tree import parse_tree
from webtown.catalog.file_formats import entries_in
from webtown.cli.settings_file import agent_settings
from webtown.external.case_file import cases_in
from webtown.kit.ui.forms import parse_cents, parse_date, parse_int
from webtown.rebuild.verify import manifests
from webtown.rebuild.workspace.gateway.grammar import parse
from webtown.sites.magazine.app.markup import cleaned
from webtown.use.answered import Answered
from webtown.use.answers import dates_in, money_in, numbers_in

TEXT = st.text(st.characters(exclude_categories=["Cs"]), max_size=30)
DAYS = st.dates(date(1950, 1, 1), date(2099, 12, 31))
CENTS = st.integers(1, 10**9)


def made_of(*pieces):
    return st.lists(st.sampled_from(pieces), max_size=14).map("".join)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("parsed")


@given(CENTS, st.sampled_from(["${:,.2f}", "{:.2f} USD", "It costs **${:.2f}** in all."]))
def test_an_amount_is_found_however_it_is_written(cents, way):
    assert money_in(way.format(Decimal(cents) / 100)) == {Decimal(cents) / 100}


@given(CENTS, CENTS)
def test_a_hedge_is_unreadable(first, second):
    check = Answered(kind="money", right=[f"${first}"])
    assert check.problem_to_tell(f"${first} or {second}", "")


@given(DAYS, st.sampled_from(["%F", "%m/%d/%Y", "On %A, %B %d, %Y.", "%d %b %Y", "__%b. %d %Y__"]))
def test_a_day_is_found_however_it_is_written(day, way):
    assert dates_in(day.strftime(way)) == {day}


@given(TEXT | made_of("1", "31", "0", "/", "-", ",", ".", "$", " or ", "feb ", " ", "²", "٣"))
def test_any_answer_and_any_field_can_be_read(text):
    assert all(number.is_finite() for number in money_in(text) | numbers_in(text))
    assert all(isinstance(day, date) for day in dates_in(text))
    for reader, kind in ((parse_int, int), (parse_cents, int), (parse_date, date)):
        assert isinstance(reader(text), kind | None)


@given(st.integers(1, 10**6), TEXT)
def test_an_action_reads_the_same_as_a_call_and_as_json(ref, text):
    as_json = json.dumps({"type": "fill", "ref": ref, "text": text})
    assert (
        read_actions(f"fill('{ref}', {text!r})")
        == read_actions(as_json)
        == [Fill(ref=ref, text=text)]
    )


JSON = st.recursive(
    st.none()
    | st.integers()
    | st.floats()
    | st.sampled_from(["key", "click", "left_click", "scroll"]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(
            st.sampled_from(["type", "action", "x", "coordinate", "text", "keys"]), inner
        )
    ),
    max_leaves=8,
)


@given(JSON | made_of("click", "fill", "(", ")", "'1'", ",", "=", "-", "[", "]", "\0", "*", "\n"))
def test_anything_else_is_an_action_or_says_why_not(said):
    actions = read_actions(said)
    assert actions
    assert all(action.reason for action in actions if isinstance(action, Unread))


@given(made_of("Control", "Shift", "+", "a", "é", "Enter", " ", "F13"))
def test_a_chord_is_released_whole_or_refused(chord):
    with suppress(ActionError):
        kinds = [event["type"] for event in Keyboard().press(chord)]
        assert kinds.count("keyUp") * 2 == len(kinds)


@given(TEXT, TEXT)
def test_a_tree_keeps_any_value_and_any_name_on_one_line(name, value):
    shown = (json.dumps(each, ensure_ascii=False) for each in (name, value))
    (node,) = parse_tree("[7] textbox {} value={} focused".format(*shown)).children
    assert node.name == name.replace("\n", " ")
    assert node.states == {"value": value, "focused": "true"}


@given(st.lists(st.sampled_from(["click", "open", "type", "--copy", "7", "-1", "/a", "", "--"])))
def test_any_words_are_a_browse_command_or_are_refused(words):
    with suppress(ActionError):
        assert vars(parse(words))


@given(TEXT)
def test_a_setting_is_json_or_else_text(text):
    assert agent_settings([f"key={json.dumps(text)}"]) == {"key": text}
    assert [*agent_settings([f"key={text}"])] == ["key"]


@given(
    st.lists(
        st.text("ab,;\"'é\n ", min_size=1).map(str.strip).filter(bool), min_size=1, max_size=4
    ),
    st.sampled_from(",;"),
    st.sampled_from(["utf-8-sig", "utf-16", "cp1252"]),
)
def test_a_sheet_keeps_any_text(folder, tasks, delimiter, encoding):
    with (folder / "tasks.csv").open("w", encoding=encoding, newline="") as file:
        rows = [["My tasks"], [], ["Task", "Start URL"], *([task, "u"] for task in tasks), []]
        csv.writer(file, delimiter=delimiter).writerows(rows)
    assert [entry["task"] for _, entry in entries_in(folder / "tasks.csv")] == tasks


@given(st.dictionaries(st.sampled_from(["task", "id"]), TEXT, min_size=1))
def test_yaml_and_json_keep_any_text(folder, entry):
    for name, text in (("t.yaml", yaml.safe_dump(entry)), ("t.json", json.dumps([entry]))):
        (folder / name).write_text(text)
        assert [each for _, each in entries_in(folder / name)] == [entry]


@given(
    made_of(
        "task",
        "cases",
        "steps",
        "version",
        ": ",
        "1",
        "\n",
        "- ",
        "  ",
        "[",
        "]",
        "{",
        "}",
        ",",
        '"',
        "&a ",
        "*a",
        "!!x ",
        "? ",
    ),
    st.sampled_from(["f.yaml", "f.json", "f.csv", "f.tsv"]),
)
def test_any_file_is_read_or_is_refused_by_its_name(folder, text, name):
    (path := folder / name).write_text(text)
    for read in (lambda: [*entries_in(path)], lambda: cases_in([path], "site")):
        try:
            read()
        except UserError as error:
            assert name in str(error)  # noqa: PT017 - either end is right


@given(
    made_of(
        "{", "}", "[", "]", '"dependencies"', '"packages"', ":", "1", "=", "a", "\n", "project"
    ),
    st.sampled_from(["package.json", "package-lock.json", "pyproject.toml", "uv.lock", "a.whl"]),
)
def test_any_manifest_is_read_or_is_known_to_be_malformed(text, name):
    with suppress(*manifests.MALFORMED):
        assert all(len(pair) == 2 for pair in manifests.packages_in(PurePath(name), text))


@given(
    made_of(
        "<", ">", "/", "script", "a", "p", "img", " href=", " onload=", "javascript:", '"', "&lt;"
    )
)
def test_no_script_gets_through_the_magazines_editor(html):
    found = []
    reader = HTMLParser()
    reader.handle_starttag = lambda tag, attributes: found.extend([tag, *map(str, attributes)])
    reader.feed(cleaned(html).body)
    assert not [
        each for each in found if each == "script" or "('onload" in each or "'javascript:" in each
    ]
