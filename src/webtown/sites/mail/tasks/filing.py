"""Errands that move, star and label conversations."""

from datetime import date

from webtown.kit import Dice, Row, World, long_day
from webtown.sites.mail import flows
from webtown.sites.mail.app.search import search
from webtown.sites.mail.tasks.owner import WORDS, Owner, draw_owner
from webtown.tasks import (
    Families,
    Flow,
    Goal,
    Pattern,
    Task,
    added,
    any_order,
    changed,
    goal,
    quoted,
)

families = Families()
_MOVES = {
    "archive": ("Archive", "Archive {}.", "Get {} out of my inbox, but keep it in the archive."),
    "trash": ("Delete", "Move {} to the trash.", "Put {} in the trash, without emptying it."),
    "spam": ("Report spam", "File {} as spam.", "I never asked for {}. It belongs in spam."),
}


def _each(threads: list[Row], did: str, **columns: Pattern) -> list[Goal]:
    return [
        goal(f"{did} conversation {n}", changed("conversations", t["id"], **columns))
        for n, t in enumerate(threads, start=1)
    ]


def _labeled(threads: list[Row], label: str) -> list[Goal]:
    return [
        goal(
            f"labeled conversation {n}",
            changed("conversations", t["id"], labels=any_order([*t["labels"], label])),
        )
        for n, t in enumerate(threads, start=1)
    ]


def _from_a_company(owner: Owner, view: str) -> tuple[str, list[Row], Flow]:
    """Its name, its conversations in the view, and the steps that select them."""
    people = {contact["email"] for contact in owner.box.all("contacts")}
    firsts = [thread["messages"][0] for thread in owner.threads(view)]
    name = owner.dice.pick([m["name"] for m in firsts if m["sender"] not in people])
    query = f'from:"{name}" in:{view}'
    return name, search(query, owner.box.threads()), [*flows.search(query), flows.SELECT_ALL]


@families.add("file-one", "easy", count=10, max_steps=25)
def file_one(world: World, dice: Dice) -> Task:
    owner, folder = draw_owner(world, dice), dice.pick(list(_MOVES))
    thread, (button, *words) = dice.pick(owner.threads("inbox")), _MOVES[folder]
    return owner.task(
        [each.format(f"the conversation “{thread['subject']}”") for each in words],
        _each([thread], "filed", folder=folder),
        [*flows.open_conversation(thread["subject"]), flows.tool(button)],
    )


@families.add("rescue-from-spam", "medium", count=6, max_steps=30, held_out=True)
def rescue_from_spam(world: World, dice: Dice) -> Task:
    owner = draw_owner(world, dice)
    lost = [t for t in owner.threads("spam") if t["facts"]["story"] == "school"]
    words = [
        "Hillcrest Evening School says it wrote to me, but I saw nothing. Find all its mail and"
        " get it into my inbox.",
        "Mail about my pottery classes has gone astray. Put just that, all of it, in my inbox.",
    ]
    ticking = [flows.tick(thread["subject"]) for thread in lost]
    steps = [flows.folder("Spam"), *ticking, flows.tool("Move to inbox")]
    return owner.task(words, _each(lost, "rescued", folder="inbox"), steps)


@families.add("clear-old-mail", "hard", count=8, max_steps=50)
def clear_old_mail(world: World, dice: Dice) -> Task | None:
    owner = draw_owner(world, dice)
    day = date(2025, 10, dice.between(8, 31))
    query = f"in:inbox before:{day}"
    old = search(query, owner.box.threads())
    found = [thread for thread in old if not thread["starred"]]
    if not 3 <= len(found) <= 8 or found == old:
        return None
    words = [
        f"Archive every conversation in my inbox that dates from before {long_day(day)}, except"
        " the starred ones.",
        f"My inbox is full of old mail. Whatever is from before {long_day(day)} and has no star"
        " should go to the archive.",
    ]
    steps = [*flows.search(f"{query} -is:starred"), flows.SELECT_ALL, flows.tool("Archive")]
    return owner.task(words, _each(found, "archived", folder="archive"), steps)


@families.add("label-a-sender", "medium", count=8, max_steps=35)
def label_a_sender(world: World, dice: Dice) -> Task | None:
    owner, label = draw_owner(world, dice), dice.pick(WORDS["labels"])
    name, found, selecting = _from_a_company(owner, "all")
    if len(found) < 2:
        return None
    words = [
        f"Make a label called {label} and add it to all my mail from {name}, spam and trash aside.",
        f"Everything from {name} outside spam and trash should also carry a new label, {label}.",
    ]
    goals = [goal("made the label", added("labels", user_id=owner.id, name=label))]
    steps = [*flows.settings("Labels"), *flows.save_label(label), *selecting]
    return owner.task(words, goals + _labeled(found, label), [*steps, flows.apply_label(label)])


@families.add("new-year-tidy", "hard", count=6, max_steps=80)
def new_year_tidy(world: World, dice: Dice) -> Task | None:
    owner, label = draw_owner(world, dice), dice.pick(WORDS["labels"])
    name, found, selecting = _from_a_company(owner, "inbox")
    address, text = found[0]["messages"][0]["sender"], dice.pick(WORDS["away"])
    thread, helper = dice.pick(owner.threads()), dice.pick(owner.box.all("contacts"))["email"]
    if len(found) < 2 or thread in found:
        return None
    jobs = (
        f"Make a label called {label}. Add it to the mail from {name} that is in my inbox, and"
        f" archive that mail. Set up a filter so that future mail from {address} gets the label"
        f" and is archived. Forward the conversation “{thread['subject']}” to {helper}. Last, turn"
        f" on an automatic reply, with no end date, that says “{text}”"
    )
    rule = {"user_id": owner.id, "sender": address, "subject": "", "star": 0, "mark_read": 0}
    passed = {"kind": "forward", "conversation": thread["id"], "cc": [], "bcc": []}
    goals = [
        goal("made the label", added("labels", user_id=owner.id, name=label)),
        *_labeled(found, label),
        *_each(found, "archived", folder="archive"),
        goal("made the filter", added("filters", **rule, folder="archive", label=label)),
        goal("forwarded it", added("sent", **passed, recipients=[helper])),
        goal("set the reply", changed("users", owner.id, away=1, away_text=quoted(text))),
    ]
    steps = [
        *flows.settings("Labels"),
        *flows.save_label(label),
        *selecting,
        flows.apply_label(label),
        flows.tool("Archive"),
        *flows.settings("Filters"),
        *flows.add_filter(address, place="Archive it", label=label),
        *flows.open_conversation(thread["subject"]),
        *flows.forward(helper),
        *flows.set_away(text),
    ]
    return owner.task([f"I leave tomorrow. {jobs}", f"Help me tidy my mail. {jobs}"], goals, steps)
