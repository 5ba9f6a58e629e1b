"""Errands on a mailbox's settings and contacts, and on the account."""

from datetime import timedelta

from webtown.kit import Dice, World, draw_person
from webtown.sites.mail import flows
from webtown.sites.mail.app.content import data
from webtown.sites.mail.tasks.owner import WORDS, draw_owner
from webtown.tasks import (
    Families,
    Task,
    added,
    changed,
    click,
    fill,
    goal,
    quoted,
    registering,
    resetting_a_password,
    say_day,
)

families = Families(
    [
        registering(flows.auth_flows),
        resetting_a_password(flows.auth_flows),
    ]
)


@families.add("signature", "easy", count=5, max_steps=25)
def signature(world: World, dice: Dice) -> Task:
    owner = draw_owner(world, dice)
    text = f"{owner.person.name}, {dice.pick(WORDS['roles'])}"
    words = [f"Make my mail signature “{text}”.", f"Everything I send should end with “{text}”."]
    goals = [goal("set it", changed("users", owner.id, signature=quoted(text)), 3)]
    return owner.task(
        words, goals, [flows.settings("General")[0], fill("Signature", text), flows.SAVE]
    )


@families.add("auto-reply", "medium", count=6, max_steps=30)
def auto_reply(world: World, dice: Dice) -> Task:
    owner, text = draw_owner(world, dice), dice.pick(WORDS["away"])
    until = world.today + timedelta(days=dice.between(4, 40))
    words = [
        f"Through {say_day(dice, until)}, anyone who writes should automatically be told “{text}”",
        f"Turn on an out-of-office message that says “{text}” It ends on {say_day(dice, until)}.",
    ]
    goals = [
        goal("turned it on", changed("users", owner.id, away=1, away_text=quoted(text)), 2),
        goal("the right last day", changed("users", owner.id, away_until=until.isoformat())),
    ]
    return owner.task(words, goals, flows.set_away(text, f"{until:%m/%d/%Y}"))


@families.add("forwarding", "medium", count=5, max_steps=30)
def forwarding(world: World, dice: Dice) -> Task:
    owner = draw_owner(world, dice)
    address = f"{owner.person.first_name}@{dice.pick(data('words')['hosts'])}.example".lower()
    words = [
        f"Have all my new mail passed on to {address}, with the copy here archived.",
        f"I am moving to {address}. Forward whatever arrives, and archive the original.",
    ]
    goals = [
        goal("set the address", changed("users", owner.id, forward_to=address), 2),
        goal("archives the copy", changed("users", owner.id, forward_copy="archive")),
    ]
    return owner.task(words, goals, flows.set_forwarding(address, "Archive it"))


@families.add("make-a-filter", "medium", count=8, max_steps=35)
def make_a_filter(world: World, dice: Dice) -> Task:
    owner = draw_owner(world, dice)
    sender = dice.pick(owner.box.all("contacts"))["email"]
    label, star = dice.pick(owner.box.all("labels"))["name"], dice.chance(50)
    also = "starred" if star else "archived"
    words = [
        f"From now on, mail from {sender} should be labeled {label} and {also} as it arrives.",
        f"Add one rule for future mail from {sender}: it gets the {label} label and is {also}.",
    ]
    effects = added(
        "filters", label=label, star=int(star), mark_read=0, folder="inbox" if star else "archive"
    )
    goals = [
        goal("catches the sender", added("filters", user_id=owner.id, sender=sender, subject="")),
        goal("does the right things", effects, 2),
    ]
    making = flows.add_filter(
        sender, "", "" if star else "Archive it", label, ["Star it"] if star else []
    )
    return owner.task(words, goals, [*flows.settings("Filters"), *making])


@families.add("address-book", "easy", count=8, max_steps=35)
def address_book(world: World, dice: Dice) -> Task:
    owner, new = draw_owner(world, dice), draw_person(dice, world.today)
    if dice.chance(50):
        saved = added("contacts", user_id=owner.id, name=new.name, email=new.email, phone=new.phone)
        words = [
            f"Put {new.name} in my address book: {new.email}, phone {new.phone}.",
            f"I just met {new.name} ({new.email}, {new.phone}). Keep that with my contacts.",
        ]
        steps = flows.add_contact(new.name, new.email, new.phone)
        return owner.task(words, [goal("saved the contact", saved, 3)], steps)
    known = dice.pick(owner.box.all("contacts"))
    words = [
        f"{known['name']} has a new phone number, {new.phone}. Update my address book.",
        f"Change the number that I have for {known['name']} to {new.phone}.",
    ]
    steps = [flows.CONTACTS, click("link", known["name"]), fill("Phone", new.phone)]
    goals = [goal("changed the number", changed("contacts", known["id"], phone=new.phone), 3)]
    return owner.task(words, goals, [*steps, click("button", "Save contact")])
