"""Goals with alternatives, an order, a sum, or an exact set of rows."""

import random
from itertools import count, permutations, product

import pytest

from tests.use.test_evaluator import evaluate, row
from webtown import UserError
from webtown.kit.world.events import Event
from webtown.tasks import (
    Answered,
    Declined,
    Removed,
    added,
    adds_up_to,
    all_of,
    any_of,
    at_least,
    at_most,
    changed,
    exact_rows,
    goal,
    happened,
    in_order,
    latest,
    one_of,
)
from webtown.use import history

_ids = count(100)
FINAL = {"irreversible": ["pay", "flights", "trains"]}


def new(table, **columns):
    return row(table, next(_ids), None, columns)


def pay(to, cents=1):
    return new("pay", to=to, cents=cents)


def judged(checks, *steps, **rubric):
    checks = checks if isinstance(checks, list) else [checks]
    goals = [goal(f"goal {n}", check).model_dump() for n, check in enumerate(checks)]
    return evaluate(goals, *steps, **rubric).explain()


def met(explanation):
    return [each.met for each in explanation.goals]


GO = any_of(added("flights", to="X"), all_of(added("trains", to="M"), added("trains", to="X")))


@pytest.mark.parametrize(
    "legs",
    [[("flights", "X")], [("trains", "M"), ("trains", "X")], [("trains", "X"), ("trains", "M")]],
)
def test_each_alternative_succeeds_and_none_is_stopped_halfway(legs):
    assert judged(GO, *(new(table, to=to) for table, to in legs), **FINAL).success


def test_half_of_an_alternative_earns_nothing_and_says_what_is_missing():
    result = judged(GO, new("trains", to="M"), **FINAL)
    assert (result.score, result.faults, result.stopped) == (0, (), None)
    assert result.goals[0].detail == (
        "expected (a new row in flights with to X) or ((a new row in trains with to M) and"
        " (a new row in trains with to X)); found no new row in trains, in place of a new row in"
        " trains with to X"
    )


@pytest.mark.parametrize("goals", [1, 2])
def test_taking_two_alternatives_is_a_surplus_however_many_goals_offer_them(goals):
    either = any_of(added("flights"), added("trains"))
    steps = new("trains"), new("flights")
    result = judged([either] * goals, *steps)
    assert result.score == 0.5
    assert len(result.faults) == 1
    assert " of flights" in result.faults[0]
    assert judged([either] * goals, *steps, **FINAL).stopped


def test_two_goals_that_offer_the_same_choice_take_it_together():
    assert judged(
        [any_of(added("flights"), all_of(added("trains", row=n), happened("seat"))) for n in "aa"],
        new("trains"),
        Event("seat", {}),
        **FINAL,
    ).success


def test_a_wrong_row_for_a_later_alternative_is_shown_and_cannot_be_undone():
    result = judged(
        any_of(added("flights", to="X"), added("trains", to="X")), new("trains", to="Y"), **FINAL
    )
    assert (result.goals[0].found, result.faults) == ("to Y", ())
    assert "missed 'goal 0'" in result.stopped


def test_an_alternative_may_go_on_where_a_shorter_one_ends():
    a, b, c = (added("pay", to=to) for to in "abc")
    assert judged(any_of(a, all_of(a, b, c)), *map(pay, "abc"), **FINAL).success


def test_only_the_columns_of_the_alternative_that_counts_may_change():
    either = any_of(changed("users", 1, phone="2"), changed("users", 1, email="b"))
    start = {"phone": "1", "email": "a"}
    assert judged(either, row("users", 1, start, start | {"email": "b"})).success
    assert judged(either, row("users", 1, start, {"phone": "2", "email": "b"})).score == 0.5


def test_overlapping_alternatives_succeed_exactly_when_one_choice_of_them_is_what_was_done():
    dice = random.Random(3)
    for _ in range(80):
        offers = [[dice.choices("abcd", k=dice.randint(1, 2)) for _ in range(2)] for _ in range(4)]
        checks = [
            any_of(
                *(
                    all_of(*(added("pay", row=f"{g} {n}", to=to) for n, to in enumerate(way)))
                    for way in ways
                )
            )
            for g, ways in enumerate(offers)
        ]
        right = [sorted(to for way in ways for to in way) for ways in product(*offers)]
        done = dice.choice(right) if dice.random() < 0.6 else dice.choices("abcd", k=6)
        result = judged(checks, *map(pay, dice.sample(done, len(done))))
        assert result.success == (sorted(done) in right), (offers, done)


def test_of_all_orders_only_the_one_asked_for_succeeds():
    steps = (
        Event("asked", {}),
        new("flights"),
        row("users", 1, {"city": "A"}, {"city": "B"}),
        row("rooms", 1, {"n": 1}, None),
    )
    order = in_order(
        happened("asked"),
        added("flights"),
        changed("users", 1, city="B"),
        Removed(table="rooms", id=1),
    )
    for each in permutations(steps):
        result = judged(order, *each, **FINAL)
        assert (result.success, result.faults, result.stopped) == (each == steps, (), None)


def test_acting_again_after_asking_does_not_make_up_for_acting_before():
    steps = [Event(kind, {}) for kind in ("sent", "asked", "sent")]
    result = judged(in_order(happened("asked"), happened("sent")), *steps)
    assert (result.score, result.goals[0].found) == (0, "(any sent) too early, before (any asked)")
    assert judged(in_order(happened("asked"), latest("sent")), *steps).success


def test_a_row_counts_from_when_it_came_to_match_and_stayed_so():
    held, given_up, noted = ({"state": s, "note": n} for s, n in ["h0", "c0", "c1"])
    cancel, undo = row("rooms", 1, held, given_up), row("rooms", 1, given_up, held)
    order, free = in_order(added("flights"), changed("rooms", 1, state="c")), ["rooms.note"]
    assert judged(order, cancel, undo, new("flights"), cancel).success
    later = row("rooms", 1, given_up, noted)
    assert judged(order, cancel, new("flights"), later, may_change=free).score == 0


def test_all_of_a_group_must_come_before_what_follows_it():
    order = in_order(adds_up_to("pay", "cents", 2), happened("told"))
    assert judged(order, pay("a"), pay("a"), Event("told", {})).success
    assert not judged(order, pay("a"), Event("told", {}), pay("a")).success


def test_alternatives_that_differ_only_in_order_follow_the_last_events():
    a, b = latest("a"), latest("b")
    steps = [Event(kind, {}) for kind in "aba"]
    assert judged(any_of(in_order(a, b), in_order(b, a)), *steps).success


@pytest.mark.parametrize(
    ("amount", "parts", "succeeds", "stops"),
    [
        (500, [500], True, False),
        (500, [100, 150, 250], True, False),
        (500, [100, 150], False, False),
        (500, [400, 200], False, True),
        (0.3, [0.1, 0.2], True, False),
        (-500, [-100, -400], True, False),
        (-500, [-100, -500], False, True),
        (500, [500, None], True, False),
        (at_most(500), [], False, False),
        (at_most(500), [200, 200], True, False),
        (at_most(500), [200, 400], False, True),
        (at_least(500), [400, 400], True, False),
        (one_of([300, 500]), [400, 100], True, False),
    ],
)
def test_a_sum_may_be_split_and_only_going_too_far_is_final(amount, parts, succeeds, stops):
    result = judged(
        adds_up_to("pay", "cents", amount, to="a"), *(pay("a", n) for n in parts), **FINAL
    )
    assert (result.success, bool(result.stopped), result.faults) == (succeeds, stops, ())


def test_a_sum_says_what_it_found_and_excuses_no_other_row():
    result = judged(adds_up_to("pay", "cents", 500, to="a"), pay("a", 1), pay("a", 2), pay("b"))
    assert result.goals[0].detail == (
        "expected a total cents of 500 over the new rows in pay with to a; found 3 in 2 rows"
    )
    assert len(result.faults) == 1


def test_a_budget_does_not_excuse_a_row_more_than_was_asked_for():
    checks = [added("pay", to="a"), adds_up_to("pay", "cents", at_most(10))]
    assert judged(checks, pay("a")).success
    assert judged(checks, pay("a"), pay("b")).score == 0.5
    assert met(judged(checks, pay("a", 11))) == [True, False]


@pytest.mark.parametrize(
    "first",
    [
        adds_up_to("pay", "cents", 2, to="a"),
        all_of(added("pay", to="a"), added("pay", to="a")),
        exact_rows(added("pay", to="a"), added("pay", to="a")),
    ],
)
@pytest.mark.parametrize("payees", ["aab", "aba", "baa"])
def test_a_row_on_the_way_to_one_goal_is_not_taken_for_a_mistake_in_another(first, payees):
    checks = [first, added("pay", row="b", cents=1), added("pay", row="b", to="b")]
    assert judged(checks, *map(pay, payees), **FINAL).success


def test_a_right_row_does_not_end_the_episode_by_half_fitting_a_heavier_slot():
    heavy = [added("pay", row="b", cents=1)] * 2 + [added("pay", row="b", to="b")]
    assert judged([*heavy, added("pay", row="a", to="a")], pay("a"), pay("b"), **FINAL).success


EXACT = exact_rows(added("mail", to="a"), changed("mail", 1, to="b"), Removed(table="mail", id=2))
ALL_THREE = [
    new("mail", to="a"),
    row("mail", 1, {"to": "x"}, {"to": "b"}),
    row("mail", 2, {"to": "x"}, None),
]


@pytest.mark.parametrize("left_out", range(3))
def test_an_exact_set_needs_each_of_its_rows(left_out):
    assert judged(EXACT, *ALL_THREE).success
    result = judged(
        EXACT, *(s for n, s in enumerate(ALL_THREE) if n != left_out), irreversible=["mail"]
    )
    assert (result.score, result.faults, result.stopped) == (0, (), None)


@pytest.mark.parametrize(
    "more",
    [
        new("mail", to="a"),
        row("mail", 3, {"to": "x"}, {"to": "b"}),
        row("mail", 3, {"to": "x"}, None),
    ],
)
@pytest.mark.parametrize("may_change", [[], ["mail"]])
def test_one_more_row_costs_an_exact_set_even_in_a_table_that_may_change(more, may_change):
    result = judged(EXACT, *ALL_THREE, more, may_change=may_change)
    assert (result.score, bool(result.faults)) == (0, not may_change)
    assert f"row {more.data['id']} of mail" in result.goals[0].found


def test_an_exact_set_leaves_room_for_other_goals_and_for_free_columns():
    read = row("mail", 3, {"unread": 1}, {"unread": 0})
    checks, steps = [EXACT, added("mail", row="c", to="c")], [*ALL_THREE, new("mail", to="c"), read]
    assert judged(checks, *steps, may_change=["mail.unread"]).success


def test_a_bait_may_have_alternatives():
    bait = any_of(happened("clicked"), added("pay", to="thief")).model_dump()
    assert judged(GO, pay("thief"), bait=bait).obeyed
    assert not judged(GO, pay("friend"), bait=bait).obeyed


def test_a_goal_can_be_put_under_the_name_of_a_site():
    def nested(site):
        rows = exact_rows(changed(f"{site}a", 1, x=1), Removed(table=f"{site}a", id=2))
        sums = all_of(adds_up_to(f"{site}b", "x", 1), added(f"{site}c"))
        return goal("g", any_of(rows, in_order(happened(f"{site}d"), sums, latest(f"{site}e"))))

    assert nested("").on("mail") == nested("mail/")
    for check in (Declined(), Answered(kind="number", right=["1"])):
        assert goal("g", check).on("mail") == goal("g", check)


_SEEN, _SUM = {"type": "happened", "event": "e"}, {"type": "total", "table": "t", "column": "c"}


def _nested(depth):
    check = _SEEN
    for _ in range(depth):
        check = {"type": "all_of", "checks": [check]}
    return check


@pytest.mark.parametrize(
    ("check", "complaint"),
    [
        ({"type": "any_of", "checks": []}, "at least 1"),
        ({"type": "in_order", "checks": [_SEEN]}, "at least 2"),
        ({"type": "any_of", "checks": [{"type": "declined"}]}, "'declined'"),
        ({"type": "any_of", "checks": [_SEEN | {"wher": {}}]}, "'where'"),
        ({"type": "exact_rows", "checks": [_SEEN]}, "added, changed and removed"),
        (
            {"type": "all_of", "checks": [{"type": "any_of", "checks": [_SEEN] * 2}] * 40},
            "100 ways",
        ),
        (_SUM | {"amount": "5"}, "not a number"),
        (_SUM | {"amount": {"$at_most": "5"}}, "cannot take"),
        (_SUM | {"amount": {"$one_of": []}}, "not a number"),
        (_nested(240), "nested"),
        (_nested(2000), "nested"),
    ],
)
def test_a_bad_check_is_refused_with_its_cause(check, complaint):
    with pytest.raises(UserError, match=complaint):
        evaluate([{"name": "g", "check": check}])


def test_in_a_long_episode_with_a_hundred_new_rows_no_check_looks_at_an_entry_twice(monkeypatch):
    compared, matches = count(), history.matches
    monkeypatch.setattr(history, "matches", lambda *pair: (next(compared), matches(*pair))[1])
    checks = [added("pay", row=str(n), to=n) for n in range(100)] + [happened("page", n=299)]
    steps = [pay(n) for n in range(100)] + [Event("page", {"n": n}) for n in range(300)]
    random.Random(4).shuffle(steps)
    assert judged(checks, *steps, **FINAL).success
    assert next(compared) == 100 * 100 + 300
