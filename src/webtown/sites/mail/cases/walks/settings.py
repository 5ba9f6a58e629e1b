"""Operations on a mailbox's settings and contacts."""

from datetime import timedelta

from webtown.cases import Operations, Target, Turn, click, fill, goto, read, select
from webtown.sites.mail import flows
from webtown.sites.mail.app.mailbox import COLORS, Mailbox
from webtown.sites.mail.app.rules import MAX_AWAY_TEXT, MAX_LABEL_NAME, rules_of
from webtown.sites.mail.cases.walks.turns import (
    OUTCOME,
    Steps,
    in_a_mailbox,
    listed,
    look_in,
    other_members,
)
from webtown.sites.mail.cases.walks.writing import TOPICS

operations = Operations()
_PLACES = ("Keep in the inbox", "Archive it", "Delete it", "Treat as spam")


@operations.add("label", weight=2, by="anyone")
@in_a_mailbox
def label(turn: Turn, box: Mailbox) -> Steps:
    dice, names = turn.dice, [each["name"] for each in box.all("labels")]
    name = turn.either(turn.text(MAX_LABEL_NAME), "", *map(str.upper, names[:1]))
    saving = flows.save_label(name, dice.pick(COLORS).capitalize())
    yield goto("/settings/labels")
    if not names or dice.chance(55):
        yield from (*saving, *OUTCOME)
        yield listed(turn, "Your labels")
        return
    known = dice.pick(names)
    if dice.chance(60):
        yield from (click("button", f"Edit {known}"), *saving, *OUTCOME)
    else:
        yield from (click("button", f"Delete {known}"), *OUTCOME)
    yield from look_in(turn, "all")


@operations.add("filter", weight=3, by="anyone")
@in_a_mailbox
def keep_filters(turn: Turn, box: Mailbox) -> Steps:
    dice, count = turn.dice, len(box.all("filters"))
    yield goto("/settings/filters")
    if count and dice.chance(20):
        row = Target("list", "Your filters").find("listitem", nth=dice.below(count))
        yield click(row.find("button", "Delete"))
    else:
        writer = box.user["first_name"] if box.is_demo else dice.pick(other_members(turn))
        topic = dice.pick(TOPICS).upper()
        sought = turn.either(dice.pick([(writer, ""), ("", topic), (writer, topic)]), ("", ""))
        name = dice.pick(["", *(each["name"] for each in box.all("labels")[-2:])])
        ticks = [each for each in ("Star it", "Mark it as read") if dice.chance(30)]
        yield from flows.add_filter(*sought, dice.pick(_PLACES), name, ticks)
    yield from OUTCOME
    yield listed(turn, "Your filters")


@operations.add("away", weight=2)
@in_a_mailbox
def away(turn: Turn, box: Mailbox) -> Steps:
    today, switch = box.world.today, Target("checkbox", "Reply automatically")
    until = turn.day(today, today + timedelta(days=14), today + timedelta(days=3))
    yield from (goto("/settings/away"), read("checked", switch))
    if not box.user["away"] or turn.dice.chance(30):
        yield click(switch)
    yield fill("What to say", turn.either(turn.text(MAX_AWAY_TEXT), ""))
    yield fill("Last day", f"{until:%m/%d/%Y}" if turn.dice.chance(70) else "")
    yield from (flows.SAVE, *OUTCOME)


@operations.add("forwarding")
@in_a_mailbox
def forwarding(turn: Turn, box: Mailbox) -> Steps:
    address = turn.dice.pick([*other_members(turn), "attic@example.com", ""])
    yield from (goto("/settings/forwarding"), read("value", "textbox", "Forward arriving"))
    yield fill("Forward arriving mail to", turn.either(address, box.user["email"], "attic"))
    yield from (select("Your own copy", turn.dice.pick(_PLACES[:3])), flows.SAVE, *OUTCOME)


@operations.add("signature", by="anyone")
@in_a_mailbox
def signature(turn: Turn, box: Mailbox) -> Steps:
    text = turn.text(rules_of(box.world.variant).signature)
    yield from (goto("/settings/general"), read("value", "textbox", "Signature"))
    yield from (fill("Signature", text), flows.SAVE, *OUTCOME)


@operations.add("contact", by="anyone")
@in_a_mailbox
def contact(turn: Turn, box: Mailbox) -> Steps:
    dice, known = turn.dice, turn.dice.pick(box.all("contacts"))
    fields = {
        "Email": turn.either(f"Pal{dice.below(4)}@Example.com", known["email"], "pal"),
        "Phone": turn.either(f"(415) 555 01{dice.between(10, 99)}", "555 0134"),
    }
    if dice.chance(50):
        yield goto("/contacts/new")
        fields["Name"] = turn.either(turn.text(), "")
    else:
        yield from (goto("/contacts"), click("link", known["name"]))
    saving = [*flows.fill_in(fields), click("button", "Save contact")]
    deleting = Target("button", "Delete contact")
    is_deleted = turn.sees(deleting) and dice.chance(30)
    yield from turn.send([click(deleting)] if is_deleted else saving, *OUTCOME)
    yield goto("/contacts")
    yield listed(turn, "People")
