"""What members do about their plans in a walk."""

from collections.abc import Iterator

from webtown.cases import MAIN, CaseStep, Operations, ReadMail, Target, Turn, click, goto, read
from webtown.kit import CARD_CODE, DECLINED_CARD, GOOD_CARDS
from webtown.sites.magazine import flows
from webtown.sites.magazine.app.rules import PLANS, REASONS, TRIAL, months_after
from webtown.sites.magazine.app.subscriptions import subscription_of
from webtown.sites.magazine.cases.scenes import ACCESS, BILLING, NOTE, PLAN, at, features
from webtown.sites.magazine.cases.walks.choosing import OUTCOME

operations = Operations()
_ROWS = read("list", MAIN.find("row"))  # of the summary or the payments, if the page has any
_ACCOUNT = BILLING, PLAN, _ROWS


def _status(turn: Turn) -> str:
    held = subscription_of(turn.world, turn.user["id"])
    return held["status"] if held else ""


def _card(turn: Turn) -> list[str]:
    """Many expire within a renewal or two."""
    number = turn.dice.pick(GOOD_CARDS)
    months = turn.either(turn.dice.pick([0, 0, 1, 2, 12, 40]), -1)
    return [
        "Ada Reed",
        turn.either(number, DECLINED_CARD, number[:-1] + "0"),
        f"{months_after(turn.world.today, months):%m/%y}",
        CARD_CODE,
    ]


@operations.add("subscribe", weight=9)
def subscribe(turn: Turn) -> Iterator[CaseStep]:
    if _status(turn) and not turn.slips():
        return
    plan = turn.dice.pick([*PLANS, "monthly", TRIAL, TRIAL])
    yield from (goto(f"/subscribe/{plan}"), *OUTCOME, _ROWS)
    if turn.sees(Target("table", "Summary")):
        yield from turn.send(flows.pay(*_card(turn)), *OUTCOME)
        if _status(turn):
            yield ReadMail(turn.person.email)
        yield from _ACCOUNT


@operations.add("cancel", weight=2)
def cancel(turn: Turn) -> Iterator[CaseStep]:
    if _status(turn) == "active":
        _, *confirming = flows.cancel(turn.either(turn.dice.pick(REASONS), ""))
        yield goto("/account/cancel")
        yield from turn.send(confirming, *OUTCOME)
        yield from _ACCOUNT


@operations.add("resume", weight=3)
def resume(turn: Turn) -> Iterator[CaseStep]:
    if _status(turn) == "cancelled":
        yield from (BILLING, PLAN)
        yield from turn.send([click("button", "Resume it")], *OUTCOME, PLAN, _ROWS)


@operations.add("change-card", weight=6)
def change_card(turn: Turn) -> Iterator[CaseStep]:
    """Mostly when a renewal is overdue."""
    if _status(turn) == "overdue" or (_status(turn) and turn.dice.chance(30)):
        yield from (goto("/account/card"), NOTE)
        yield from turn.send(flows.change_card(*_card(turn)), *OUTCOME)
        yield from _ACCOUNT


@operations.add("check-plan", weight=3)
def check_plan(turn: Turn) -> Iterator[CaseStep]:
    yield from (*_ACCOUNT, at(turn.dice.pick(features(turn.world, exclusive=True))), *ACCESS)
