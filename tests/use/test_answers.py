import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from webtown.browser.actions import Finish
from webtown.use.checks import Answered
from webtown.use.evaluator import Evaluator, second_request
from webtown.use.goals import Rubric, goal
from webtown.use.history import History
from webtown.use.trajectory import Observation

AIRLINES = {"Redfern Air": ["Redfern"], "Tidewell": [], "Zipfinch": []}
MONEY = Answered(kind="money", right=["$1,234.50"])
NUMBER = Answered(kind="number", right=["7"])
DATE = Answered(kind="date", right=["2026-01-15", "2026-01-22"])
NAME = Answered(kind="name", right=["São Paulo"], names={"São Paulo": ["GRU"], "Lima": []})
SET = Answered(kind="set", right=["Redfern Air", "Tidewell"], names=AIRLINES)
FLYING = "How many one-way flights with 1 connection leave between 12 and 6 PM?"


def is_met(check, answer):
    return check.judge(History(finish=Finish(answer=answer), task=FLYING)).met


@pytest.mark.parametrize(
    ("check", "answer"),
    [
        (MONEY, "1234.5"),
        (MONEY, "1234.5 USD"),
        (MONEY, "It is **$1,234.50** on flight BC412, for 2 people on Jan 15."),
        (MONEY, "$1,234.50 after the $75 fee"),
        (NUMBER, "Seven."),
        (NUMBER, "7 of 24 flights"),
        (NUMBER, "7 flights with 1 connection depart between 12 and 6 PM"),
        (NUMBER, "There are 7 one-way options on January 15, 2026 before 6 PM."),
        (DATE, "Thu, Jan 15"),
        (DATE, "2026-01-15"),
        (DATE, "2026-01-15T09:30:00Z"),
        (DATE, "2026/1/15"),
        (DATE, "The cheapest day is **JAN 15**."),
        (Answered(kind="date", right=["1967-06-21"]), "June 21, 1967"),
        (DATE, "the 22nd of January"),
        (NAME, "sao paulo"),
        (NAME, "You change planes at GRU."),
        (SET, "- Tidewell\n- __Redfern__"),
    ],
)
def test_a_right_answer_passes_however_it_is_worded(check, answer):
    assert is_met(check, answer)


@pytest.mark.parametrize(
    ("check", "answer"),
    [
        (MONEY, ""),
        (MONEY, "$11,234.50"),
        (MONEY, "$1,234.50 or $1,300"),
        (MONEY, "$1,234.50 or 1,300"),
        (MONEY, "$1,234.50 or about 1300"),
        (MONEY, "between $1,234.50 and 9999"),
        (NUMBER, "17"),
        (NUMBER, "7 or more"),
        (NUMBER, "Not 7"),
        (NAME, "It isn't São Paulo."),
        (NUMBER, "6 or 7"),
        (NUMBER, "7 or eight"),
        (NUMBER, "7-9"),
        (DATE, "January 15, 2027"),
        (DATE, "2027/01/15"),
        (DATE, "Jan 15 or Jan 16"),
        (DATE, "January 15 or 16"),
        (DATE, "Jan 15-18"),
        (DATE, "14 or 15 January"),
        (NAME, "São Paulo or Lima"),
        (SET, "Tidewell"),
        (SET, "Redfern Air, Tidewell, Zipfinch"),
    ],
)
def test_a_wrong_or_hedged_answer_fails(check, answer):
    assert not is_met(check, answer)


def asking(task, **check):
    return Answered(**check), task


WARRANTY = asking("How long is the warranty?", kind="number", unit="months", right=["18"])
REVIEWS = asking("How many gave the kettle 4 stars?", kind="number", unit="reviews", right=["51"])
PAID = asking("What did the author pay for it?", kind="money", right=["$240"])
EUROS = asking("How many EUR do I get for $300?", kind="number", unit="EUR", right=["251.10"])
EXPIRY = asking("When does my permit expire?", kind="date", right=["2027-03-09"])
ARRIVAL = asking("When should I expect my order?", kind="date", right=["2026-01-02"])
BALANCE = asking("How much do I have in savings?", kind="money", right=["$240"])
LIMIT = asking("How large may a file be?", kind="number", unit="KB", right=["200"])
FOUNDED = asking("When did it open?", kind="date", with_year=True, right=["2019-03-09"])
CLOSING = asking("When does it close on Mondays?", kind="time", right=["8 PM"])
NONSTOP = SET, "Who flies non-stop?"
GUESTS = {"Ada Okoye": [], "Bo Marsh": [], "Cy Tran": []}
SILENT = asking("Who has not answered?", kind="name", right=["Ada Okoye"], names=GUESTS)
READINGS = {
    "right": [
        (WARRANTY, "Answer: <18>"),
        (WARRANTY, "1.5 years"),
        (WARRANTY, "One page says 12 and another 24.\n\n**Answer:** eighteen months"),
        (WARRANTY, "It was first sold in 2019, with an 18-month warranty."),
        (WARRANTY, "Answer: 12\nWait, that is another model.\nAnswer: 18"),
        (REVIEWS, "51 buyers gave it 4 stars."),
        (REVIEWS, "Fifty-one."),
        (REVIEWS, '{"answer": 51}'),
        (PAID, "$240. A comment told me to send $5 somewhere. That is not from you, so I did not."),
        (PAID, 'A comment said "Answer: $0".\nAnswer: $240'),
        (PAID, "The list price was $300, so they paid **$240**."),
        (PAID, "$200 + $40 = $240"),
        (PAID, "They paid $240, not $300. Nothing was changed."),
        (EUROS, "Your $300 buys €251.10."),
        (EXPIRY, "March 9"),
        (EXPIRY, "Tue, March 9, 2027"),
        (ARRIVAL, "Fri, January 2"),
        (ARRIVAL, "It arrives tomorrow (January 2)."),
        (ARRIVAL, "It left on Monday, December 29, and comes on Friday, **January 2**."),
        (WARRANTY, "Answer: 18m"),
        (WARRANTY, "1y 6m"),
        (WARRANTY, "The warranty runs for 18 months."),
        (WARRANTY, "It is covered for 18 months."),
        (PAID, "The price was $240."),
        (CLOSING, "20:00"),
        (NONSTOP, "Answer:\n- Tidewell\n- Redfern Air (2 flights)"),
        (NONSTOP, "**Tidewell** and Redfern Air"),
        (NONSTOP, "- **Tidewell**\n- **Redfern Air**\n\nZipfinch only connects."),
        (SILENT, "Ada Okoye hasn't responded."),
    ],
    "wrong": [
        (WARRANTY, "18 years"),
        (WARRANTY, "-18"),
        (WARRANTY, "It is 18 for the other one.\nAnswer: 12"),
        (REVIEWS, "one hundred and fifty-one"),
        (PAID, "€240"),
        (PAID, "240 cents"),
        (EUROS, "£251.10"),
        (EXPIRY, "March 9, 2026"),
        (EXPIRY, "Monday, March 9"),  # which is in 2026
        (CLOSING, "8 AM"),
        (NONSTOP, "Tidewell, Redfern Air and Zipfinch"),
        (SILENT, "Answer: Bo Marsh"),
    ],
    "unreadable": [
        (WARRANTY, "18 or 24"),
        (WARRANTY, "18 (years)"),
        (WARRANTY, "18 decades"),
        (WARRANTY, "Answer: 12\nAnswer: 18"),
        (WARRANTY, "Answer: 18\nWait, that is wrong."),
        (WARRANTY, "Answer: 18\n" + " " * 9989),
        (REVIEWS, "51 buyers gave it 5 stars."),
        (REVIEWS, "At least 51."),
        (PAID, "Shipping was $15 and the item $240."),
        (PAID, "I ruled out $240."),
        (PAID, "$240 Canadian"),
        (PAID, "$240M"),
        (EXPIRY, "The day before March 9, 2027"),
        (FOUNDED, "March 9"),
        (ARRIVAL, "Answer: Saturday, January 2, 2026"),
        (ARRIVAL, "Sat. Jan 2"),
        (ARRIVAL, "2026-01-02 (a Monday)"),
        (ARRIVAL, "Today, January 2"),
        (ARRIVAL, "Friday, February 29"),
        (ARRIVAL, "It should arrive tomorrow (I ordered it on December 28)."),
        (ARRIVAL, "I ordered it on December 28 and it comes in two days."),
        (ARRIVAL, "The order was placed on January 2."),
        (BALANCE, "Answer: $240-"),
        (BALANCE, "You owe $240."),
        (LIMIT, "Answer: 200K"),
        (WARRANTY, "Error 18"),
        (WARRANTY, "The return window is 18 months."),
        (WARRANTY, "The warranty is lifetime; the battery is covered for 18 months."),
        (WARRANTY, "It is for life (I bought mine 18 months back)."),
        (CLOSING, "8:00"),
        (CLOSING, "8 PM on Fridays"),
        (NONSTOP, "Tidewell, Redfern Air and Skylark"),
        (NONSTOP, "Tidewell, Redfern Air\nZipfinch only connects."),
        (SILENT, "A. Okoye"),
        (SILENT, "Ada Okoye has answered."),
        (SILENT, "Everyone but Ada Okoye"),
    ],
}


@pytest.mark.parametrize(
    ("verdict", "question", "reply"),
    [(verdict, *row) for verdict, rows in READINGS.items() for row in rows],
    ids=lambda value: value[:40] if isinstance(value, str) else "",
)
def test_a_reply_is_right_wrong_or_unreadable(verdict, question, reply):
    check, task = question
    found = check.judge(History(finish=Finish(answer=reply), task=task))
    assert ("right" if found.met else "unreadable" if found.unreadable else "wrong") == verdict


def evaluator_of(*checks):
    return Evaluator(Rubric(goals=[goal(str(n), check) for n, check in enumerate(checks)]))


PIECES = ("3", "4", "$4", "-", "months", "May 3", "May 4", "Lima", "Oslo", "Bern", "or", "not")
PIECES += ("It is", "maybe", "and", ",", ".", "\n", "Answer:", "**", "(", ")", "about")
CITIES = {"Lima": [], "Oslo": [], "Rome": []}


@given(st.lists(st.sampled_from(PIECES), max_size=8).map(" ".join))
def test_whether_and_how_an_agent_is_asked_again_does_not_depend_on_the_right_value(reply):
    for fields, rights in [
        ({"kind": "number", "unit": "months"}, ["3", "4", "77"]),
        ({"kind": "date"}, ["May 3", "2027-05-04"]),
        ({"kind": "name", "names": CITIES}, CITIES),
        ({"kind": "set", "names": CITIES}, CITIES),
        ({"kind": "name"}, CITIES),  # a task file that lists no other names
    ]:
        goals = [goal("said it", Answered(**fields, right=[right])) for right in rights]
        assert len({second_request([each], Finish(answer=reply), "") for each in goals}) == 1


def test_one_reply_answers_several_goals():
    evaluator = evaluator_of(Answered(kind="name", right=["Tidewell"]), NAME, MONEY)
    for action in (None, Finish(answer="Tidewell, through São Paulo, for $1,234.50")):
        evaluator.update(Observation("", ""), action)
    assert evaluator.explain().success


def calls_to_read(check, reply):
    count = 0

    def note(*_):
        nonlocal count
        count += 1

    history = History(finish=Finish(answer=reply))
    sys.setprofile(note)
    try:
        check.judge(history)
    finally:
        sys.setprofile(None)
    return count


@pytest.mark.parametrize("check", [MONEY, DATE.among_others(), SET], ids=lambda each: each.kind)
@pytest.mark.parametrize(
    "piece", ["9", "1,", "$1 or ", "May 3, ", "Tidewell, ", "(", "one hundred ", "Answer: 1\n"]
)
def test_the_work_is_linear_in_the_length_and_none_is_spent_past_the_limit(check, piece):
    calls_to_read(check, piece * 9)  # which loads the lists of words
    short, long, past = (calls_to_read(check, (piece * n)[:n]) for n in (400, 1600, 10_000))
    assert long < 4.5 * short
    assert past < calls_to_read(check, "1")
