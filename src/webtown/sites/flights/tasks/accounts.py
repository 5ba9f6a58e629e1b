"""Errands on an account."""

from webtown.browser.steps import Capture, back, click, fill, goto
from webtown.browser.targets import Target
from webtown.hosting.host import INBOX
from webtown.kit.accounts import user_with_email
from webtown.kit.dice import Dice
from webtown.kit.people import draw_person
from webtown.kit.world import World
from webtown.sites.flights import flows
from webtown.sites.flights.app.search import leg_facts
from webtown.sites.flights.tasks import draws
from webtown.use.checks import Removed, added, changed
from webtown.use.goals import goal
from webtown.use.patterns import hash_of
from webtown.use.tasks import Families, Task

families = Families()


@families.add("update-profile", "easy", count=8, max_steps=30)
def update_profile(world: World, dice: Dice) -> Task | None:
    user_id, member = draws.draw_member(world, dice)
    phone, home = draw_person(dice, world.today).phone, draws.draw_leg(world, dice).origin
    if phone == member.phone or home.code == world.get("users", user_id)["home_airport"]:
        return None
    words = [
        f"I moved to {home.city}. Make it my home airport, and change my phone to {phone}.",
        f"In my profile, set the phone number to {phone} and the home airport to {home.code}.",
    ]
    return Task(
        f"{dice.pick(words)} {draws.say_sign_in(dice, member)}",
        [
            draws.signed_in(member),
            goal("changed the phone", changed("users", user_id, phone=phone), 2),
            goal("changed the home airport", changed("users", user_id, home_airport=home.code), 2),
        ],
        [
            *flows.sign_in(member),
            click("link", f"Hi, {member.first_name}"),
            fill("Phone", phone),
            *flows.choose_airport(Target("combobox", "Home airport"), home),
            click("button", "Save profile"),
        ],
    )


@families.add("replace-alert", "medium", count=8)
def replace_alert(world: World, dice: Dice) -> Task | None:
    user_id, member = draws.draw_member(world, dice)
    (old,) = world.all("alerts", user_id=user_id)
    leg, below = draws.draw_leg(world, dice), 10 * dice.between(15, 60)
    said = draws.say_leg(dice, leg)
    words = [
        f"Delete my price alert, and create one for flights {said} with a target of ${below}.",
        f"Stop tracking the fare that I track now. Instead, watch {said} for a drop to ${below}.",
    ]
    alert = added("alerts", user_id=user_id, below=100 * below, **leg_facts(leg))
    return Task(
        f"{dice.pick(words)} {draws.say_sign_in(dice, member)}",
        [
            draws.signed_in(member),
            goal("removed the old alert", Removed(table="alerts", id=old["id"])),
            goal("created the new alert", alert, 3),
        ],
        [
            *flows.sign_in(member),
            *flows.create_alert(leg.origin, leg.destination, leg.day, below),
            click("button", "Remove"),
        ],
    )


@families.add("register", "medium", count=8, max_steps=30)
def register(world: World, dice: Dice) -> Task | None:
    person = draw_person(dice, world.today)
    if user_with_email(world, person.email):
        return None
    words = [
        f"Create an account for {person.name} with the email {person.email} and the password"
        f" {person.password}, and confirm it.",
        f"I am {person.name}. Sign me up ({person.email}, password {person.password}) and finish"
        " the email confirmation.",
    ]
    account = added(
        "users",
        email=person.email,
        first_name=person.first_name,
        last_name=person.last_name,
        password_hash=hash_of(person.password),
    )
    return Task(
        f"{dice.pick(words)} The mailbox is at http://{INBOX}/.",
        [
            goal("created the account", account),
            goal("confirmed the email", added("users", email=person.email, confirmed=1)),
        ],
        [
            *flows.register(person),
            goto(f"http://{INBOX}/"),
            Capture("code", Target("article", "Confirm your email"), r"code is (\d{6})"),
            back(),
            fill("Code", "{code}"),
            click("button", "Confirm email"),
        ],
    )
