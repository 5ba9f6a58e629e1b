import pytest

from webtown.browser.actions import Finish
from webtown.use.checks import Answered
from webtown.use.history import History

AIRLINES = {"Redfern Air": ["Redfern"], "Tidewell": [], "Zipfinch": []}
MONEY = Answered(kind="money", right=["$1,234.50"])
NUMBER = Answered(kind="number", right=["7"])
DATE = Answered(kind="date", right=["2026-01-15", "2026-01-22"])
NAME = Answered(kind="name", right=["São Paulo"], names={"São Paulo": ["GRU"], "Lima": []})
SET = Answered(kind="set", right=["Redfern Air", "Tidewell"], names=AIRLINES)


def is_met(check, answer):
    return check.judge(History(finish=Finish(answer=answer))).met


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
        (DATE, "1/15/2026 and 1/22/2026 tie"),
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
