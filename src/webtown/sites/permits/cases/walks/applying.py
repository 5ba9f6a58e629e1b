"""Operations in the wizard. A draft is reached by its place in the list, as its id may be new."""

from collections.abc import Iterator
from datetime import timedelta

from webtown.cases import (
    ERRORS,
    MAIN,
    TOAST,
    CaseStep,
    Flow,
    Operations,
    ReadMail,
    Target,
    Turn,
    click,
    close_tab,
    goto,
    new_tab,
)
from webtown.kit import DECLINED_CARD, GOOD_CARDS, Row
from webtown.sites.permits import flows
from webtown.sites.permits.app import rules
from webtown.sites.permits.app.forms import KINDS, Answers, Field, Kind
from webtown.sites.permits.app.samples import Samples
from webtown.sites.permits.cases.scenes import DRAFTS, ENTRIES, FEES, PART, SUMMARY

operations = Operations()
_SAVED = Target("table", "Saved Drafts")


def is_refused(turn: Turn) -> bool:
    return turn.sees(MAIN.find("alert"))


def some_card(turn: Turn) -> Flow:
    return flows.card(turn.either(turn.dice.pick(GOOD_CARDS), DECLINED_CARD, "4242 4242"))


def some_answers(turn: Turn, kind: Kind, parcel: Row | None = None) -> Answers:
    """Believable ones, of which some lean to a limit or pass it."""
    samples, dice = Samples(turn.world), turn.dice
    if parcel or turn.slips():  # the zone may not allow it
        answers = samples.for_parcel(dice, kind.key, parcel or dice.pick(samples.parcels))
    else:
        answers = samples.answers(dice, kind.key)
    for field in kind.fields:
        if field.name in answers and dice.chance(60):
            answers[field.name] = _varied(turn, field, answers[field.name])
    return answers


def _varied(turn: Turn, field: Field, usual: object) -> object:
    limits, today = rules.rules_of(turn.world.variant), turn.world.today
    match field.type:
        case "number":
            edges = {"valuation": [1000, limits.review_over], "guests": [100, 200], "height": [6]}
            most = limits.home_employees + 1 if field.name == "employees" else field.high
            number = turn.number(field.low, most, *edges.get(field.name, []))
            return turn.either(turn.dice.pick([str(number), f"{number:,}"]), "12,50", "")
        case "date":  # often soon, so that the work has begun when it is inspected
            last = turn.dice.pick([field.low + 7, field.high])
            return today + timedelta(days=turn.number(field.low, last))
        case "text":
            return turn.text(rules.LONGEST_LINE)
        case "parcel":
            return turn.either(str(usual).replace("-", ""), "999-999-999")
        case "license":
            firm = turn.dice.pick(turn.world.all("contractors"))
            return turn.either(str(usual).lower(), firm["license"], "C1")
        case "plate":
            return turn.either(f"{str(usual)[:4]}-{str(usual)[4:]}".lower(), "TOOLONG99", "A")
        case "file":
            return turn.either(turn.dice.pick(["Scan, page 1.jpeg", "copy (2).PDF"]), "scan.exe")
    return usual


def _drafts(turn: Turn) -> list[Row]:
    return turn.world.all("drafts", user_id=turn.user["id"])


def _open_part(draft: Row) -> int:
    return KINDS[draft["kind"]].first_open(draft["answers"])


def _resuming(turn: Turn, draft: Row) -> Flow:
    place = _drafts(turn).index(draft)
    return [goto("/records"), click(_SAVED.find("link", "Resume", nth=place))]


def _answers_on(turn: Turn, draft: Row) -> Answers:
    parcel = turn.world.find("parcels", number=draft["answers"].get("parcel"))
    return some_answers(turn, KINDS[draft["kind"]], parcel)


def _beginning(kind: Kind) -> Flow:
    return [goto("/apply"), *flows.begin(kind)[1:]]


def _finish(turn: Turn, kind: Kind, answers: Answers, first: int) -> Iterator[CaseStep]:
    """From that part to the payment, or to the first refusal."""
    for part in range(first, len(kind.sheets) + 1):
        yield from flows.fill_in(kind, answers, part, part)
        if is_refused(turn):
            yield from (ERRORS, PART)
            return
    if not turn.sees(Target("table", "Fees")):
        return
    yield from (ENTRIES, FEES)
    certifying = [] if turn.slips() else [flows.CERTIFY]
    count = len(_drafts(turn))
    yield from turn.send([*some_card(turn), *certifying, flows.FILE], ERRORS)
    if len(_drafts(turn)) < count:
        yield ReadMail(turn.person.email)


def _revising(turn: Turn, draft: Row) -> Flow:
    """New entries in the second part of a draft that has come that far."""
    sheet = KINDS[draft["kind"]].sheets[1]
    going_back = [click("link", sheet.title)] if _open_part(draft) > 2 else []
    entering = flows.answer(sheet.fields, _answers_on(turn, draft))
    return [*_resuming(turn, draft), *going_back, *entering]


@operations.add("apply", weight=2)
def apply(turn: Turn) -> Iterator[CaseStep]:
    kind = KINDS[turn.dice.pick([*KINDS, "building"])]
    answers = some_answers(turn, kind)
    yield from _beginning(kind)
    yield from _finish(turn, kind, answers, first=1)


@operations.add("save a new draft")
def save_a_new_draft(turn: Turn) -> Iterator[CaseStep]:
    kind = turn.dice.pick([*KINDS.values()])
    entering = flows.answer(kind.sheets[0].fields, turn.either(some_answers(turn, kind), {}))
    yield from (*_beginning(kind), *entering, flows.SAVE)
    yield ERRORS if is_refused(turn) else DRAFTS


@operations.add("finish a draft", weight=2)
def finish_a_draft(turn: Turn) -> Iterator[CaseStep]:
    if drafts := _drafts(turn):
        draft = turn.dice.pick(drafts)
        yield from _resuming(turn, draft)
        yield from _finish(turn, KINDS[draft["kind"]], _answers_on(turn, draft), _open_part(draft))


@operations.add("revise a draft")
def revise_a_draft(turn: Turn) -> Iterator[CaseStep]:
    if drafts := [each for each in _drafts(turn) if _open_part(each) > 1]:
        yield from (*_revising(turn, turn.dice.pick(drafts)), flows.SAVE, ERRORS)
        yield from (goto("/records"), DRAFTS) if is_refused(turn) else (TOAST, DRAFTS)


@operations.add("pay after a change in another tab")
def pay_after_a_change(turn: Turn) -> Iterator[CaseStep]:
    if whole := [d for d in _drafts(turn) if _open_part(d) > len(KINDS[d["kind"]].sheets)]:
        draft = turn.dice.pick(whole)
        yield from (*_resuming(turn, draft), new_tab(), *_revising(turn, draft), flows.NEXT)
        yield from (close_tab(), *flows.pay(), ERRORS)
        yield from (
            reading
            for caption, reading in (("Fees", FEES), ("Summary", SUMMARY))
            if turn.sees(Target("table", caption))
        )


@operations.add("discard a draft")
def discard_a_draft(turn: Turn) -> Iterator[CaseStep]:
    if drafts := _drafts(turn):
        discarding = click(_SAVED.find("button", "Discard", nth=turn.dice.below(len(drafts))))
        yield from (goto("/records"), discarding, TOAST, DRAFTS)
