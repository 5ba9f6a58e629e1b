"""What the mailboxes and the status page hold when a world begins."""

import re
from datetime import datetime, timedelta
from functools import cache

from webtown.kit import (
    EPOCH,
    Dice,
    Person,
    Row,
    World,
    create_member,
    dollars,
    draw_person,
    long_day,
    members,
)
from webtown.sites.mail.app.content import data, domain, stories
from webtown.sites.mail.app.mailbox import Letter, Mailbox, create_demo_tables, full_name
from webtown.sites.mail.app.rules import rules_of

_LATEST = timedelta(hours=20)  # before now, for a first message; the replies take less


def populate(world: World) -> None:
    create_demo_tables(world)
    for person in members(world):
        user = create_member(world, person)
        dice = world.variant.dice("mailbox", user["id"])
        _fill(Mailbox(world, user["id"]), dice, rounds=2 if world.size == "full" else 1)
    _add_incidents(world)


def demo_address(world: World) -> str:
    return f"robin@{domain(world.variant)}"


def open_demo(world: World) -> int:
    """Every demo starts with the same mail, of the same dates, whenever it is opened."""
    names = {"first_name": "Robin", "last_name": "Visitor", "password_hash": ""}
    closes_on = world.today + timedelta(days=rules_of(world.variant).demo_days)
    user_id = world.insert("_demo_users", email=demo_address(world), closes_on=closes_on, **names)
    _fill(Mailbox(world, user_id, is_demo=True), world.variant.dice("demo"), rounds=1)
    return user_id


def draw_arrival(dice: Dice, now: datetime, oldest: int = 390) -> datetime:
    """In the daytime, and more likely of late. It is up to `oldest` squared minutes old."""
    start = now - _LATEST - timedelta(minutes=dice.below(oldest) ** 2)
    return start.replace(hour=7 + start.hour % 9)


def address_at(person: Person, host: str) -> str:
    return f"{person.first_name}.{person.last_name}@{host}.example".lower()


def _fill(box: Mailbox, dice: Dice, rounds: int) -> None:
    words, user = data("words"), box.user
    for name, color in words["labels"].items():
        box.add("labels", name=name, color=color)
    for rule in words["filters"]:
        box.add("filters", **rule)
    people = _add_contacts(box, dice, 5 * rounds + 2)
    for draft in dice.sample(words["drafts"], 2):
        box.add("drafts", recipients=[dice.pick(people["friend"])["email"]], **draft)
    planted = [] if box.is_demo else dice.sample(data("planted"), rounds)
    subjects: set[str] = set()
    for key in [*data("stories")] * rounds + planted:
        story = stories()[key]
        start = draw_arrival(dice, EPOCH)
        facts = {blank: _value(blank, dice, start) for blank in _blanks(key)}
        if (subject := story["subject"].format(**facts)) not in subjects:
            subjects.add(subject)
            if story["from"] in people:
                other = dice.pick(people[story["from"]])
            else:
                other = dict(zip(("name", "email"), story["from"].split(" | "), strict=True))
            _tell(box, user, other, facts | {"story": key}, start, dice)


def _add_contacts(box: Mailbox, dice: Dice, each: int) -> dict[str, list[Row]]:
    companies = data("words")["companies"]
    found: dict[str, list[Row]] = {"friend": [], "colleague": []}
    names = {member.name for member in members(box.world)}
    for kind, people in found.items():
        while len(people) < each:
            person = draw_person(dice, EPOCH.date())
            if person.name in names:
                continue
            names.add(person.name)
            company = dice.pick(companies) if kind == "colleague" else ""
            host = company.split()[0] if company else dice.pick(data("words")["hosts"])
            people.append({"name": person.name, "email": address_at(person, host)})
            box.add("contacts", **people[-1], phone=person.phone, company=company)
    return found


@cache
def _blanks(key: str) -> list[str]:
    return sorted(set(re.findall(r"\{(\w+)\}", str(stories()[key]))) - {"me", "who"})


def _value(blank: str, dice: Dice, start: datetime) -> str:
    """A blank that ends in 2 never has the value of the one without."""
    second = blank.endswith("2")
    match blank.removesuffix("2"):
        case "amount":
            return dollars(dice.between(1800, 9900) + 8200 * second)
        case "sum":
            return dollars(dice.between(40, 95) * 1000 + 56000 * second)
        case "day":
            return long_day(start.date() + timedelta(days=dice.between(6, 16) + 11 * second))
        case "number":
            return str(dice.between(12, 38) + 27 * second)
        case "code":
            return str(dice.between(3100, 9899))
        case "ref":
            return str(dice.between(100_000, 999_999))
        case "month":
            return f"{start:%B}"
    return str(dice.pick(data("words")[blank]))


def _tell(box: Mailbox, user: Row, other: Row, facts: Row, start: datetime, dice: Dice) -> None:
    story = stories()[facts["story"]]
    blanks = facts | {"me": user["first_name"], "who": other["name"].split()[0]}
    subject, is_old = story["subject"].format(**blanks), (EPOCH - start).days > 30
    filing: Row = {
        "folder": story.get("folder") or ("archive" if is_old and dice.chance(45) else "inbox"),
        "starred": dice.chance(10) and "folder" not in story,
        "labels": [story["label"]] if "label" in story and dice.chance(70) else [],
    }
    unread = len(story["turns"]) % 2 and dice.chance(12 if is_old else 55)
    thread_id = box.start_thread(subject, unread=unread, facts=facts, **filing)
    me = {"name": full_name(user), "email": user["email"]}
    for turn, text in enumerate(story["turns"]):
        writer, reader = (me, other) if turn % 2 else (other, me)
        file = [part.format(**blanks) for part in story.get("file", []) if turn == 0]
        letter = Letter(
            writer["name"],
            writer["email"],
            [reader["email"]],
            subject,
            text.format(**blanks),
            start + timedelta(minutes=turn * 95 + dice.below(40)),
            files=[(file[0], file[1].encode())] if file else [],
        )
        box.append(thread_id, letter, outgoing=bool(turn % 2))


def _add_incidents(world: World) -> None:
    dice, kinds = world.variant.dice("incidents"), data("product")["incidents"]
    chosen = dice.shuffled(kinds * (3 if world.size == "full" else 1))
    days = sorted(dice.sample(range(2, 9 * len(chosen)), len(chosen)), reverse=True)
    for kind, ago in zip(chosen, days, strict=True):
        minutes = dice.between(9, 170)
        world.insert(
            "incidents",
            **kind,
            severity="Major" if minutes > 110 else "Minor",
            started_at=world.now - timedelta(days=ago, minutes=dice.between(-300, 600)),
            minutes=minutes,
        )
