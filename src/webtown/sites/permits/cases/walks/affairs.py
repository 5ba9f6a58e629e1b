"""Operations on a member's own permits."""

from collections.abc import Callable, Iterator

from webtown.cases import (
    ERRORS,
    TOAST,
    CaseStep,
    Flow,
    Operations,
    Target,
    Turn,
    click,
    goto,
    read,
    rows_of,
    select,
)
from webtown.kit import EPOCH, Row
from webtown.sites.permits import flows
from webtown.sites.permits.app import rules
from webtown.sites.permits.app.registers import next_stage
from webtown.sites.permits.cases.scenes import ACTIONS, FEES, INSPECTIONS, SUMMARY
from webtown.sites.permits.cases.walks.applying import some_card

operations = Operations()
_LISTED = "Applications and Permits"


def _own(turn: Turn) -> list[Row]:
    """In the order of their list."""
    permits = turn.world.all("permits", user_id=turn.user["id"])
    return sorted(permits, key=lambda each: (each["filed"], each["id"]), reverse=True)


def _one(turn: Turn, suits: Callable[[Row], object]) -> Row | None:
    suitable = [each for each in _own(turn) if suits(each)]
    return turn.dice.pick(suitable) if suitable else None


def _opening(turn: Turn, permit: Row) -> Flow:
    """A new one is reached by its place, since a copy chooses its number."""
    if permit["filed"] < str(EPOCH.date()):
        return [goto(f"/permits/{permit['number']}")]
    place = [each["id"] for each in _own(turn)].index(permit["id"])
    return [goto("/records"), click(Target("table", _LISTED).find("link", nth=place))]


@operations.add("review own permits", weight=2)
def review_own_permits(turn: Turn) -> Iterator[CaseStep]:
    permits = _own(turn)
    place = turn.dice.pick([0, turn.dice.below(len(permits))])
    yield from (goto("/records"), rows_of(_LISTED), rows_of("Uploaded Documents"))
    yield from (click(Target("table", _LISTED).find("link", nth=place)), SUMMARY, ACTIONS)
    if permits[place]["kind"] == "building":
        yield INSPECTIONS


@operations.add("schedule an inspection", weight=3)
def schedule_an_inspection(turn: Turn) -> Iterator[CaseStep]:
    if permit := _one(turn, lambda each: next_stage(turn.world, each)):
        windows = Target("combobox", "Date and window").find("option")
        yield from (*_opening(turn, permit), click("link", "Schedule an inspection"))
        yield read("list", windows)
        soonest = turn.names_of(windows)[1:5]
        is_chosen = soonest and not turn.slips()
        choosing = [select("Date and window", turn.dice.pick(soonest))] if is_chosen else []
        sending = [*choosing, click("button", "Request Inspection")]
        yield from turn.send(sending, INSPECTIONS if is_chosen else ERRORS)


@operations.add("cancel an inspection", weight=2)
def cancel_an_inspection(turn: Turn) -> Iterator[CaseStep]:
    pending = {each["permit"] for each in turn.world.all("inspections", result="Scheduled")}
    if permit := _one(turn, lambda each: each["number"] in pending):
        canceling = [*_opening(turn, permit), click("button", "Cancel")]
        yield from turn.send(canceling, TOAST, INSPECTIONS, ACTIONS)


@operations.add("renew", weight=2)
def renew(turn: Turn) -> Iterator[CaseStep]:
    limits, today = rules.rules_of(turn.world.variant), turn.world.today
    if permit := _one(turn, lambda each: rules.may_renew(limits, each, today)):
        yield from (*_opening(turn, permit), flows.renew()[0], FEES)
        yield from turn.send([*some_card(turn), click("button", "Pay and Renew")], ERRORS)
        yield from (*_opening(turn, permit), SUMMARY, ACTIONS)


@operations.add("withdraw")
def withdraw(turn: Turn) -> Iterator[CaseStep]:
    if permit := _one(turn, lambda each: each["status"] in (rules.REVIEW, rules.CORRECTIONS)):
        yield from turn.send([*_opening(turn, permit), *flows.WITHDRAW], TOAST, SUMMARY, ACTIONS)


@operations.add("answer the reviewer")
def answer_the_reviewer(turn: Turn) -> Iterator[CaseStep]:
    if permit := _one(turn, lambda each: each["status"] == rules.CORRECTIONS):
        responding = flows.respond(turn.either(turn.text(rules.LONGEST_NOTE), ""))
        yield from turn.send([*_opening(turn, permit), *responding], ERRORS)
        yield from (*_opening(turn, permit), SUMMARY, ACTIONS)
