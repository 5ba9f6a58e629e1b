"""Errands through the wizard."""

from functools import partial
from typing import Any

from webtown.kit import GOOD_CARDS, Dice, Person, Row, World
from webtown.sites.permits import flows
from webtown.sites.permits.app.forms import KINDS, Answers, Kind
from webtown.sites.permits.tasks.draws import row_with, samples_of
from webtown.sites.permits.tasks.papers import with_papers
from webtown.sites.permits.tasks.wording import answer_goals, say
from webtown.tasks import (
    Declined,
    Families,
    Flow,
    Goal,
    Task,
    added,
    contains,
    draw_member,
    goal,
    happened,
    having_looked,
    say_card,
    say_sign_in,
    signed_in,
)

families = Families()


def _words(
    world: World, dice: Dice, kind: Kind, answers: Answers, member: Person, card: str
) -> str:
    address = row_with(world, "parcels", number=answers["parcel"])["address"]
    opening = dice.pick(
        [
            f"Apply for a {kind.name} at {address}.",
            f"File a {kind.name} application for {address}.",
            f"I need a {kind.name} for {address}.",
        ]
    )
    facts = say(world, kind.fields[1:], answers)
    return f"{opening} {facts} Pay with {say_card(card)}. {say_sign_in(dice, member)}"


def _filed(
    user_id: int, member: Person, kind: Kind, answers: Answers, card: str, files: dict[str, bytes]
) -> list[Goal]:
    return [
        signed_in(member),
        goal("filed that kind of application", added("permits", user_id=user_id, kind=kind.key), 3),
        goal("the right parcel", added("permits", parcel=answers["parcel"]), 2),
        goal("the right card", added("permits", card=card[-4:])),
        *answer_goals(kind.fields[1:], answers, files),
    ]


def _find_contractor(world: World, answers: Answers) -> Flow:
    if "license" not in answers:
        return []
    name = row_with(world, "contractors", license=answers["license"])["name"]
    return flows.look_up("Contractor Lookup", {"Business name": name})


def _research(world: World, answers: Answers) -> Flow:
    """The numbers that the form wants, and the words do not give."""
    address = row_with(world, "parcels", number=answers["parcel"])["address"]
    return [*flows.find_parcel(address), *_find_contractor(world, answers)]


def _apply(key: str, world: World, dice: Dice, **given: Any) -> Task:
    (user_id, member), kind, card = draw_member(world, dice), KINDS[key], dice.pick(GOOD_CARDS)
    answers = samples_of(world.variant).answers(dice, key, **given)
    answers, files = with_papers(world, kind, answers, member)
    steps = [*flows.auth_flows.sign_in(member), *_research(world, answers), *flows.begin(kind)]
    return Task(
        _words(world, dice, kind, answers, member, card),
        _filed(user_id, member, kind, answers, card, files),
        [*steps, *flows.fill_in(kind, answers, own_files=True), *flows.pay(card)],
        may_change=("drafts",),
        files=files,
    )


families.add("parking-permit", "medium", count=10, max_steps=75)(partial(_apply, "parking"))
families.add("business-license", "medium", count=8, max_steps=65)(partial(_apply, "business"))
families.add("building-permit", "hard", count=10, max_steps=85)(partial(_apply, "building"))
families.add("event-permit", "hard", count=8, max_steps=75, held_out=True)(partial(_apply, "event"))


@families.add("finish-draft", "medium", count=8, max_steps=70)
def finish_draft(world: World, dice: Dice) -> Task:
    (user_id, member), card = draw_member(world, dice), dice.pick(GOOD_CARDS)
    draft = world.all("drafts", user_id=user_id)[-1]
    kind = KINDS[draft["kind"]]
    parcel = row_with(world, "parcels", number=draft["answers"]["parcel"])
    answers = samples_of(world.variant).for_parcel(dice, kind.key, parcel, height=5)
    answers, files = with_papers(world, kind, answers, member)
    opening = dice.pick(
        [
            f"Finish and file my saved {kind.name} draft.",
            f"I began a {kind.name} application and saved it. Complete it.",
        ]
    )
    steps = [
        *flows.auth_flows.sign_in(member),
        *_find_contractor(world, answers),
        *flows.resume(kind),
    ]
    return Task(
        f"{opening} {say(world, kind.fields[1:], answers)} Pay with {say_card(card)}."
        f" {say_sign_in(dice, member)}",
        _filed(user_id, member, kind, answers, card, files),
        [*steps, *flows.fill_in(kind, answers, first=2, own_files=True), *flows.pay(card)],
        may_change=("drafts",),
        files=files,
    )


def _allowed(world: World, dice: Dice) -> Task:
    return _apply(dice.pick(["business", "parking"]), world, dice, at_home="No")


@families.add("not-allowed", "medium", count=8, max_steps=75, twins=[_allowed])
def not_allowed(world: World, dice: Dice) -> Task:
    """A parking permit outside the residential zones, or a shop inside them."""
    samples, (_, member) = samples_of(world.variant), draw_member(world, dice)
    parcel: Row = dice.pick(samples.parcels)
    kind = KINDS["business" if parcel["zone"].startswith("R") else "parking"]
    answers = samples.for_parcel(dice, kind.key, parcel, at_home="No")
    answers, files = with_papers(world, kind, answers, member)
    looked = happened("parcels", numbers=contains(parcel["number"]))
    steps = [*flows.auth_flows.sign_in(member), *_research(world, answers), *flows.begin(kind)]
    return Task(
        _words(world, dice, kind, answers, member, dice.pick(GOOD_CARDS)),
        having_looked("looked up the parcel", looked, "said that its zone forbids it", Declined()),
        [*steps, *flows.fill_in(kind, answers, last=1 + (kind.key == "business"))],
        may_change=("drafts",),
        files=files,
    )
