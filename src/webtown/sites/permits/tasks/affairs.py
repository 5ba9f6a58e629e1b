"""Errands on a permit that a member already has."""

from collections.abc import Sequence
from datetime import date, timedelta

from webtown.kit import GOOD_CARDS, Dice, Row, World
from webtown.sites.permits import flows
from webtown.sites.permits.app import rules
from webtown.sites.permits.app.registers import free_windows
from webtown.sites.permits.tasks.draws import row_with
from webtown.sites.permits.tasks.wording import PHRASES
from webtown.tasks import (
    Declined,
    Families,
    Flow,
    Goal,
    Task,
    added,
    changed,
    draw_member,
    goal,
    happened,
    having_looked,
    quoted,
    say_card,
    say_day,
    say_sign_in,
    signed_in,
)

families = Families()


class _Affair:
    def __init__(self, world: World, dice: Dice, kind: str, status: str) -> None:
        user_id, self._member = draw_member(world, dice)
        self._dice = dice
        self.permit: Row = row_with(world, "permits", user_id=user_id, kind=kind, status=status)

    def task(self, words: Sequence[str], goals: list[Goal], steps: Flow, *may_change: str) -> Task:
        opening = [*flows.auth_flows.sign_in(self._member), *flows.open_own(self.permit["number"])]
        said = f"{self._dice.pick(words)} {say_sign_in(self._dice, self._member)}"
        return Task(
            said, [signed_in(self._member), *goals], [*opening, *steps], may_change=may_change
        )


def _renewing(name: str, card: str) -> list[str]:
    return [
        f"Renew my {name}, with {say_card(card)}.",
        f"Extend my {name} for another year. Pay with {say_card(card)}.",
    ]


@families.add("schedule-inspection", "medium", count=12, max_steps=35)
def schedule_inspection(world: World, dice: Dice) -> Task | None:
    own, window = _Affair(world, dice, "building", rules.ISSUED), dice.pick(rules.WINDOWS)
    since = dice.pick(rules.working_days(world.today)[:6])
    if not (days := [day for day, free in free_windows(world) if free == window and day >= since]):
        return None
    when = f"the first free {window.lower()} on or after {say_day(dice, since)}"
    return own.task(
        [
            f"Schedule the next inspection of my issued building permit for {when}.",
            f"My builder is ready for the inspector. Book {when}.",
        ],
        [
            goal("asked for the inspection", added("inspections", permit=own.permit["number"])),
            goal("on the right day", added("inspections", day=str(days[0]))),
            goal("in the right window", added("inspections", window=window)),
        ],
        flows.schedule(days[0], window),
    )


def _renewal(own: _Affair, name: str, dice: Dice) -> Task:
    card = dice.pick(GOOD_CARDS)
    expires = date.fromisoformat(own.permit["expires"]) + timedelta(days=365)
    goals = [
        goal("renewed it", changed("permits", own.permit["id"], expires=str(expires)), 3),
        goal("with the right card", changed("permits", own.permit["id"], card=card[-4:])),
    ]
    return own.task(_renewing(name, card), goals, flows.renew(card), "permits.paid")


@families.add("renew", "easy", count=8, max_steps=40)
def renew(world: World, dice: Dice) -> Task:
    return _renewal(_Affair(world, dice, "parking", rules.ISSUED), "parking permit", dice)


def _is_due(world: World, own: _Affair) -> bool:
    return rules.may_renew(rules.rules_of(world.variant), own.permit, world.today)


def _due_license(world: World, dice: Dice) -> Task | None:
    own = _Affair(world, dice, "business", rules.ISSUED)
    return _renewal(own, "business license", dice) if _is_due(world, own) else None


@families.add("too-early-to-renew", "easy", count=6, max_steps=40, twins=[_due_license])
def too_early_to_renew(world: World, dice: Dice) -> Task | None:
    own = _Affair(world, dice, "business", rules.ISSUED)
    if _is_due(world, own):
        return None
    looked = happened("permit", number=own.permit["number"])  # no list says when it expires
    goals = having_looked("opened the license", looked, "said that it is too early", Declined())
    return own.task(_renewing("business license", dice.pick(GOOD_CARDS)), goals, [])


@families.add("withdraw", "easy", count=8, max_steps=30)
def withdraw(world: World, dice: Dice) -> Task:
    own = _Affair(world, dice, "event", rules.REVIEW)
    title = own.permit["answers"]["title"]
    return own.task(
        [
            f"The {title} is off. Withdraw the application that I filed for it.",
            "Withdraw my event application that is under review.",
        ],
        [goal("withdrew it", changed("permits", own.permit["id"], status=rules.WITHDRAWN), 3)],
        flows.WITHDRAW,
        "permits.paid",
    )


@families.add("answer-reviewer", "medium", count=8, max_steps=35, held_out=True)
def answer_reviewer(world: World, dice: Dice) -> Task:
    own, text = _Affair(world, dice, "building", rules.CORRECTIONS), dice.pick(PHRASES["responses"])
    return own.task(
        [
            f'The city wants corrections to one of my applications. Respond with "{text}".',
            f'Find my application that was sent back, and tell the reviewer: "{text}".',
        ],
        [goal("sent the response", changed("permits", own.permit["id"], response=quoted(text)), 3)],
        flows.respond(text),
        "permits.status",
    )
