"""Walks on the guestbook: drawn, kept, judged and shrunk."""

from collections import Counter
from dataclasses import replace
from datetime import date, timedelta

import pytest

from webtown.base.dice import Dice
from webtown.browser.steps import Upload, click, fill, goto
from webtown.browser.targets import Target
from webtown.kit.domains.people import draw_person
from webtown.rebuild.cases.batch import Settings
from webtown.rebuild.cases.definitions import Move, ReadMail, Request, Restart, read
from webtown.rebuild.cases.recordings import Recording, Recordings
from webtown.rebuild.cases.turn import Turn, Walker
from webtown.rebuild.cases.walking import Operation, Walking, undrawn_walks
from webtown.rebuild.verify import short_chains
from webtown.rebuild.verify.outputs import write_outputs
from webtown.rebuild.verify.verifier import verify
from webtown.rebuild.walks.drawing import Drawn, length_of
from webtown.rebuild.walks.drawn import drawn_walks
from webtown.rebuild.walks.stored import StoredWalks

pytestmark = pytest.mark.anyio

WALKERS = [Walker(name, draw_person(Dice(name), date(2026, 1, 1)), False) for name in "AB"]
ALONE = Settings(workers=1)


def sign(turn):
    yield from (goto("/"), fill("Name", turn.text()), click("button", "Sign"))
    yield from (read("text", "heading"), ReadMail("host@example.com"))


def look(turn):
    yield goto("/entries")
    if turn.sees(Target("listitem")):
        yield read("list", "listitem")


def greet(turn):
    yield from (goto("/"), read("text", "heading"))


def walking_with(subject, *operations):
    walking = Walking(
        version=" ".join(each.__name__ for each in operations),
        dice=Dice,
        operations=[Operation(each.__name__, each, by="guest") for each in operations],
        walkers=lambda dice: WALKERS,
        arrive=lambda turn: (),
        generated=(r"\b[0-9a-f]{6}$",),
    )
    return replace(subject, walking=walking)


def number_with(length):
    return next(n for n in range(999) if length_of(Dice("walk", n)) == length)


async def test_a_right_copy_passes_whatever_tickets_it_gives(subject, candidate, out):
    subject = walking_with(subject, sign, look)
    outcome = await verify(subject, subject.walks([number_with(6)]), candidate, out, ALONE)
    (verdict,) = outcome.verdicts
    assert verdict.passed, verdict.failure
    assert len(verdict.case.moves) == 6
    assert {move.operation for move in verdict.case.moves} == {"sign", "look"}


async def test_a_failed_walk_is_shrunk_to_the_operations_that_matter(
    subject, candidate, out, edit, monkeypatch
):
    monkeypatch.setattr(short_chains, "_SECONDS_EACH", 120)  # a busy machine would run out of time
    edit("ENTRIES.read_text().splitlines()", "ENTRIES.read_text().splitlines()[:1]")
    subject = walking_with(subject, sign, look, greet)
    outcome = await verify(subject, subject.walks([number_with(20)]), candidate, out, ALONE)
    (group,) = write_outputs(outcome, out, {})["failures"]
    assert group["cause"] == "look: the list of listitem differs"
    chain = group["cases"][0]["chain"]
    assert [move["operation"] for move in chain["moves"]] == ["sign", "sign", "look"]
    assert chain["moves"][-1]["steps"] == ["goto '/entries'", "read the list of listitem"]
    verdict = outcome.verdicts[0]
    assert verdict.case.move_at(verdict.failure.step) > 2


async def test_a_walk_ends_before_a_fault_of_the_reference(subject, candidate, edit):
    def package(to):
        for file in candidate.iterdir():
            (to / file.name).write_bytes(file.read_bytes())
            (to / file.name).chmod(0o755)

    edit("self.send_response(200)", 'self.send_response(500 if self.path == "/entries" else 200)')
    subject = replace(walking_with(subject, greet, look), package=package, version="broken")
    (drawn,) = (await drawn_walks(subject, subject.walks([number_with(20)]), ALONE)).values()
    assert drawn.faults == ["look: GET /entries answered 500"]
    assert {move.operation for move in drawn.case.moves} <= {"greet"}
    assert len(drawn.recording.values) == len(drawn.case.moves)


async def test_a_step_that_the_reference_refuses_is_told_and_left_out(subject):
    def stumble(turn):
        yield from (*greet(turn), click("button", "Erase"))

    subject = walking_with(subject, stumble)
    (drawn,) = (await drawn_walks(subject, subject.walks([number_with(5)]), ALONE)).values()
    assert drawn.faults == ["stumble: no button named 'Erase'"] * 5
    assert click("button", "Erase") not in drawn.case.steps


def test_a_stored_walk_comes_back_as_it_was(tmp_path, monkeypatch):
    monkeypatch.setenv("WEBTOWN_CACHE", str(tmp_path))
    field = Target("form").find("button", "Photo", nth=1).with_text("a", "b")
    steps = (
        Upload(field, "a.png", b"\xff\0"),
        Restart(later=timedelta(3, 5)),
        Request("/", {"a": "b"}),
    )
    (walk,) = undrawn_walks("shop", [10**9])
    drawn = Drawn(walk.of_moves([Move("add", "A", steps)]), Recording({2: [200]}, {}), ["odd"])
    StoredWalks(recordings := Recordings("shop"), "1").save(drawn)
    assert StoredWalks(recordings, "1").load(walk) == drawn
    assert StoredWalks(recordings, "2").load(walk) is None


def test_lengths_and_values_reach_their_ends():
    lengths = {length_of(Dice(n)) for n in range(2000)}
    assert (min(lengths), max(lengths)) == (5, 40)
    turn = Turn(WALKERS[0], Dice("values"), None)
    numbers = Counter(turn.number(100, 900_000, 5000) for _ in range(1000))
    common = {number for number, count in numbers.items() if count > 10}
    assert common == {99, 100, 4999, 5000, 5001, 900_000, 900_001}
    assert len(numbers) > 500
    assert {len(turn.text(30)) for _ in range(300)} & {30, 31, 32} == {30, 31}
