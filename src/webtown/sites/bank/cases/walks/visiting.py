"""Operations that need no account: appointments and applications."""

from collections.abc import Iterator

from webtown.cases import ERRORS, Capture, CaseStep, Operations, Target, Turn, goto, read
from webtown.sites.bank import flows
from webtown.sites.bank.app import branches, rules
from webtown.sites.bank.app.catalog import products_of
from webtown.sites.bank.cases.scenes import table_if_any

operations = Operations()
_REFERENCE = Target("complementary", "Your reference")
_PRODUCTS = ("rewards-card", "personal-loan", "high-yield-savings")  # few, so that they recur
_UNDOING = {
    "Appointment": ("/appointments", "Cancel appointment"),
    "Application": ("/applications", "Withdraw application"),
}


def _keep(turn: Turn, kind: str) -> Iterator[CaseStep]:
    """The reference on this page, for `follow_up`."""
    made = turn.memory.setdefault("made", [])
    name = f"reference{len(made)}"
    yield Capture(name, _REFERENCE, r"([AV]-\d{6})")
    made.append((kind, f"{{{name}}}", turn.person.email))


@operations.add("book a visit", by="anyone")
def book(turn: Turn) -> Iterator[CaseStep]:
    branch = turn.dice.pick(turn.world.all("branches")[:3])
    days = branches.days_of(turn.world, branch)
    day = turn.dice.pick([*days[:2], days[-1]])
    yield from (goto(f"/branches/{branch['id']}?day={day}"), read("text", "group", "Free times"))
    if hours := branches.free_hours(turn.world, branch, day):
        topic = turn.dice.pick(list(rules.TOPICS))
        _, *booking = flows.book(day, turn.dice.pick(hours), topic, turn.person)
        yield from (*booking, ERRORS, table_if_any("Appointment"))
        if turn.sees(_REFERENCE):
            yield from _keep(turn, "Appointment")


@operations.add("apply", by="anyone")
def apply(turn: Turn) -> Iterator[CaseStep]:
    product = products_of(turn.world.variant)[turn.dice.pick(_PRODUCTS)]
    cents = turn.number(product.least, product.most)
    percent = rules.rules_of(turn.world.variant).income_percent
    enough = [-(-100 * each // percent) for each in (product.least, cents)]
    income = turn.number(enough[0] // 2, 2 * enough[1], *enough) if product.is_credit else ""
    _, *applying = flows.apply(turn.person, cents, income)
    yield from (goto(f"/apply/{product.slug}"), *applying, ERRORS, table_if_any("Application"))
    if turn.sees(_REFERENCE):
        yield from _keep(turn, "Application")


@operations.add("follow up", by="anyone")
def follow_up(turn: Turn) -> Iterator[CaseStep]:
    """One that the walk has made, or an application that the brief lists."""
    row = turn.dice.pick(turn.world.all("applications")[:3])
    listed = ("Application", row["reference"], row["email"])
    kind, reference, email = turn.dice.pick([listed, *2 * turn.memory.get("made", [])])
    path, undo = _UNDOING[kind]
    yield from flows.look_up(path, reference, turn.either(email, "nobody@example.com"))
    yield from (ERRORS, table_if_any(kind))
    if turn.sees(Target("button", undo)) and turn.dice.chance(50):
        yield from flows.WITHDRAW if kind == "Application" else flows.CANCEL_VISIT
        yield table_if_any(kind)
