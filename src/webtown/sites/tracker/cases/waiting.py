"""What happens as days pass, on both sides of each limit."""

from collections.abc import Iterator
from datetime import date, timedelta

from webtown.cases import (
    Actor,
    Capture,
    Case,
    CaseFamilies,
    Checkpoint,
    ReadMail,
    Restart,
    Target,
    case,
    entries_of,
    goto,
    read,
)
from webtown.kit import World, members
from webtown.sites.tracker import flows
from webtown.sites.tracker.app import queries
from webtown.sites.tracker.app.rules import BACKLOG, DONE, IN_REVIEW, TO_DO, rules_of
from webtown.sites.tracker.cases.scenes import (
    ACTIVITY,
    DETAILS,
    NOTES,
    PAGE,
    PROGRESS,
    REFERENCE,
    ROADMAP,
    as_admin,
    as_second,
    keys_in,
)

families = CaseFamilies()

_EMAIL = "ash.moor@example.com"


def _after(days: int) -> Restart:
    return Restart(later=timedelta(days))


def _days_until(world: World, day: str) -> int:
    return (date.fromisoformat(day) - world.today).days


@families.add("due-dates", "L3")
def due_dates(world: World) -> Iterator[Case]:
    rules = rules_of(world.variant)
    due = str(world.today + timedelta(rules.reminder_days + 2))
    mine = flows.new_issue("Renew the certificate", assignee=members(world)[1].name, due=due)
    yield case(
        *as_second(world, "/projects/MAP"),
        *mine,
        *(step for _ in range(2) for step in (_after(1), goto("/inbox"), NOTES)),
        Checkpoint(),
    )
    still_open = [issue for issue in queries.matching(world, "MAP", {}, "due") if issue["due"]]
    figures = goto("/projects/MAP/reports"), entries_of("Figures")
    for is_urgent in (False, True):
        for issue in [i for i in still_open if (i["priority"] == "Urgent") == is_urgent][:1]:
            look = goto(f"/issues/{issue['key']}"), DETAILS, ACTIVITY
            eve = _days_until(world, issue["due"]) + rules.overdue_days - 1
            yield case(
                _after(eve), *look, _after(1), *look, Checkpoint(), _after(30), *look, *figures
            )
    soon = next(issue for issue in still_open if _days_until(world, issue["due"]) >= 0)
    yield case(_after(_days_until(world, soon["due"])), *figures, _after(1), *figures)


@families.add("milestones-pass", "L3")
def milestones_pass(world: World) -> Iterator[Case]:
    _, coming, _, last = queries.milestones_of(world, "MAP")
    look = goto("/projects/MAP/roadmap"), ROADMAP
    for milestone in (coming, last):
        eve = _days_until(world, milestone["due"]) + rules_of(world.variant).grace_days - 1
        yield case(_after(eve), *look, _after(1), *look, Checkpoint())


@families.add("reports-lapse", "L3")
def reports_lapse(world: World) -> Iterator[Case]:
    quiet = rules_of(world.variant).quiet_days
    page = f"/issues/MAP-{len(world.all('issues', project='MAP')) + 1}"
    filing = [
        goto("/feedback"),
        *flows.send_report("Fernway Maps", "The map is blank", "It stays white all day.", _EMAIL),
    ]
    sent = [*filing, Capture("reference", Target("region", "Reference"), f"({REFERENCE})")]
    look = [goto("/feedback/find"), *flows.look_up("{reference}", _EMAIL), PROGRESS]
    both_sides = [_after(quiet - 1), *look, _after(1), *look]
    yield case(*sent, ReadMail(_EMAIL), *both_sides, ReadMail(_EMAIL), goto(page), ACTIVITY)
    yield case(*sent, _after(10), *look, *flows.add_details("It still happens."), *both_sides)
    yield case(
        *filing,
        _after(quiet),
        goto(page),
        DETAILS,
        goto("/"),
        entries_of("Just finished"),
        Checkpoint(),
    )
    team = [Actor("second"), *as_admin(world, page)]
    yield case(*sent, *team, *flows.move(TO_DO), _after(quiet), Actor("first"), *look)
    for ending in (_after(quiet), *flows.press_button("Withdraw report")):
        yield case(*sent, ending, *team, *flows.move(BACKLOG), Actor("first"), *look)


@families.add("much-later", "L3")
def much_later(world: World) -> Iterator[Case]:
    for path in ("/projects/PIX/board", "/projects/PIX/reports"):
        yield case(_after(730), goto(path), PAGE, read("text", "contentinfo"), Checkpoint())
    page = f"/issues/{keys_in(world, IN_REVIEW)[1]}"
    yield case(*as_second(world, page), *flows.move(DONE), _after(90), goto(page), ACTIVITY)
