"""Errands on an account."""

from webtown.kit import Dice, World, draw_person
from webtown.sites.flights import flows
from webtown.sites.flights.app.search import leg_facts
from webtown.sites.flights.tasks import draws
from webtown.tasks import (
    Families,
    Removed,
    Target,
    Task,
    added,
    changed,
    click,
    draw_member,
    fill,
    goal,
    registering,
    say_sign_in,
    signed_in,
)

families = Families([registering(flows.auth_flows)])


@families.add("update-profile", "easy", count=8, max_steps=35)
def update_profile(world: World, dice: Dice) -> Task | None:
    user_id, member = draw_member(world, dice)
    phone, home = draw_person(dice, world.today).phone, draws.draw_leg(world, dice).origin
    if phone == member.phone or home.code == world.get("users", user_id)["home_airport"]:
        return None
    words = [
        f"I moved to {home.city}. Make it my home airport, and change my phone to {phone}.",
        f"In my profile, set the phone number to {phone} and the home airport to {home.code}.",
    ]
    return Task(
        f"{dice.pick(words)} {say_sign_in(dice, member)}",
        [
            signed_in(member),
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
    user_id, member = draw_member(world, dice)
    (old,) = world.all("alerts", user_id=user_id)
    leg, below = draws.draw_leg(world, dice), 10 * dice.between(15, 60)
    said = draws.say_leg(dice, leg)
    words = [
        f"Delete my price alert, and create one for flights {said} with a target of ${below}.",
        f"Stop tracking the fare that I track now. Instead, watch {said} for a drop to ${below}.",
    ]
    alert = added("alerts", user_id=user_id, below=100 * below, **leg_facts(leg))
    return Task(
        f"{dice.pick(words)} {say_sign_in(dice, member)}",
        [
            signed_in(member),
            goal("removed the old alert", Removed(table="alerts", id=old["id"])),
            goal("created the new alert", alert, 3),
        ],
        [
            *flows.sign_in(member),
            *flows.create_alert(leg.origin, leg.destination, leg.day, below),
            click("button", "Remove"),
        ],
    )
