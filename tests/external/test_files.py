import json
from datetime import timedelta
from pathlib import PurePath

import jsonschema
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from webtown import UserError
from webtown.browser.steps import Do, click, fill, goto, select
from webtown.browser.targets import Target
from webtown.catalog.lookup import external_site, ready_names
from webtown.external.case_file import cases_in
from webtown.external.case_text import file_text
from webtown.external.schemas import schemas
from webtown.external.target_text import ROLES, parse_target, target_text
from webtown.rebuild.cases.definitions import Case, Checkpoint, EmptyMailbox, IfThere, Read, Restart
from webtown.rebuild.cases.readings import from_first_difference
from webtown.rebuild.verify.originals import uses_of

START = "version: 1\ncases:\n  - name: a/b\n    steps:\n      - goto: /\n"
TEXTS = st.text(st.characters(exclude_categories=["Cs"]), max_size=12)
TARGETS = st.deferred(
    lambda: st.builds(
        Target,
        st.sampled_from(["", *sorted(ROLES - {"page"})]),
        TEXTS,
        st.lists(TEXTS, max_size=2).map(tuple),
        st.none() | st.builds(Target, st.just("row"), TEXTS),
        st.integers(0, 3),
    )
)


def cases_from(folder, text, encoding="utf-8"):
    (folder / "cases.yaml").write_bytes(text.encode(encoding))
    return cases_in([folder / "cases.yaml"], "site")


@given(TARGETS)
def test_a_target_reads_back_as_it_was_written(target):
    assert parse_target(target_text(target)) == target


@given(st.text("ab \"'“”\\withnumber in1", max_size=40))
def test_any_text_is_a_target_or_is_refused(text):
    try:
        assert isinstance(parse_target(f"link {text}"), Target)
    except ValueError as error:
        assert str(error)  # noqa: PT017 - either end is right


@given(TARGETS, TEXTS)
def test_a_case_reads_back_as_it_was_written(tmp_path_factory, target, text):
    flow = goto("/in"), fill(target, text)
    steps = *flow, select(target, text), click(target), Read("text", target, (r"\d+: \w",))
    steps += IfThere(Do("double_click", target)), EmptyMailbox(), Restart()
    steps += Restart(later=timedelta(days=40)), Restart(True, timedelta(hours=1, minutes=1))
    case = Case((*steps, Checkpoint((target,), (target,))), id="site/a/1", level="L2")
    written = file_text([case], {"come in": flow})
    assert cases_from(tmp_path_factory.getbasetemp(), written) == [case]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_case_file_reads_the_same_however_it_was_saved(tmp_path, encoding):
    steps = "\n      - {Fill: Textbox “Café”, TEXT: 1.50}\n      - {read: Text, of: 'main'}\n"
    text = (START + steps).replace("\n", "\r\n").replace("cases", "Cases")
    (case,) = cases_from(tmp_path, text, encoding)
    assert case.steps == (goto("/"), fill("Café", "1.50"), Read("text", Target("main")))


@pytest.mark.parametrize(
    ("more", "complaint"),
    [
        (
            "      - clik: link",
            "line 6: steps is wrong: 'clik' starts no step. Did you mean `click",
        ),
        (
            "      - click: buton",
            "line 6: click is wrong: 'buton' is no role. Did you mean 'button'",
        ),
        ("      - click: link Home", "line 6: click is wrong: 'link Home' is not like ROLE"),
        (
            "      - fill: textbox\n        txt: a",
            "line 7: Unknown key 'txt'. Did you mean 'text'?",
        ),
        ("      - fill: textbox", "line 6: The key 'text' is missing"),
        ("      - read: text", "line 6: .* needs `of`"),
        ("      - {read: url, ignore: '('}", "line 6: .* not a regular expression"),
        ("      - goto: https://example.com/", "line 6: .* only our own copy"),
        ("      - {restart: same data, later: soon}", "line 6: .* such as `3 days`"),
        ("      - flow: sign in", "line 6: Unknown flow 'sign in'"),
        ("", "line 3: The case reads nothing"),
        ("      - read: url\n  - {name: a/b, steps: []}", "line 7: .* already has a case 'a/b'"),
        ("      - read: url\n  - {name: ../b, steps: []}", "line 7: name is wrong"),
        ("      - read: url\nversion: 1", "line 7: The key 'version' is there twice"),
        ("     - read: url", "line 6: not valid YAML"),
        ("\t- read: url", "line 6: not valid YAML.* not tabs"),
    ],
)
def test_a_fault_in_a_case_file_is_given_with_its_line(tmp_path, more, complaint):
    with pytest.raises(UserError, match=complaint):
        cases_from(tmp_path, f"{START}{more}\n")


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("avoid:", "avod:", "line 10: Unknown key 'avod'. Did you mean 'avoid'?"),
        ("page.html]", "gone.html]", "line 4: .*gone.html does not exist"),
        ("page.html]", ".]", "line 4: .* holds the cases"),
        ("sign_in: /sign-in\n", "", "the account member needs `sign_in`"),
        ("sign_in: /", "sign_in: https://example.com/", "line 7: .* only our own copy"),
        ("version: 1", "version: 2", "line 1: .* a later one may read yours"),
    ],
)
def test_a_fault_in_a_site_file_is_given_with_its_line(pinboard, old, new, complaint):
    pinboard.write_text(pinboard.read_text().replace(old, new))
    with pytest.raises(UserError, match=complaint):
        external_site(str(pinboard))


def test_a_live_site_is_refused():
    with pytest.raises(UserError, match="A live site is never explored"):
        external_site("https://example.com/")


def test_the_schemas_accept_what_we_read_and_refuse_a_misspelling():
    of_cases, of_sites, _ = map(json.loads, schemas().values())
    for site in map(external_site, ready_names()):
        jsonschema.validate(yaml.safe_load(site.path.read_text()), of_sites)
    written = yaml.safe_load(external_site("roundup").case_files[0].read_text())
    jsonschema.validate(written | {"cases": written["cases"][::10]}, of_cases)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(yaml.safe_load(START + "      - clik: link"), of_cases)


@pytest.mark.parametrize(
    ("file", "text", "is_own", "found"),
    [
        ("requirements.txt", "Django_Oscar==4", True, ["django-oscar"]),
        ("compile.sh", "python3 -m trac.web.standalone", True, ["trac"]),
        ("settings.py", "APPS = ['django.contrib.admin']", True, ["django.contrib.admin"]),
        ("urls.py", "from django.contrib import auth, admin", True, ["django.contrib.admin"]),
        ("vendor/django/test.py", "from django.contrib import admin", False, []),
        ("app.py", "import traceback\nTITLE = 'Powered by trac'\nimport django", True, []),
    ],
)
def test_a_review_tells_using_the_original_from_naming_it(file, text, is_own, found):
    originals = ["django-oscar", "trac", "django.contrib.admin"]
    assert [*uses_of(originals, PurePath(file), text, (), is_own=is_own)] == found


def test_a_long_text_is_shown_from_where_it_differs():
    start = "one two three four five " * 20
    shown = from_first_difference(f"{start}six", f"{start.upper()}ten")
    assert shown == ('… two three four five six"', '… TWO THREE FOUR FIVE ten"')
