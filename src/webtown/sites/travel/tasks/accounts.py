"""Errands in a member's own pages."""

from webtown.kit import Dice, World, draw_person
from webtown.sites.travel import flows
from webtown.sites.travel.app.catalogue import hotels_in
from webtown.sites.travel.app.offers import Availability
from webtown.sites.travel.tasks import draws
from webtown.tasks import (
    Families,
    Removed,
    Task,
    added,
    changed,
    click,
    draw_member,
    fill,
    goal,
    one_of,
    registering,
    resetting_a_password,
    say_sign_in,
    select,
    signed_in,
)

families = Families([registering(flows.auth_flows), resetting_a_password(flows.auth_flows)])


@families.add("save-best-rated", "medium", count=8, max_steps=65)
def save_best_rated(world: World, dice: Dice) -> Task | None:
    (user_id, member), search = draw_member(world, dice), draws.draw_stay(world, dice)
    hotels = hotels_in(world, search.place)
    kind = dice.pick(hotels).kind
    rivals = [hotel for hotel in hotels if hotel.kind == kind]
    best = [hotel for hotel in rivals if hotel.score == max(each.score for each in rivals)]
    is_saved = any(world.find("saved_hotels", user_id=user_id, hotel=each.id) for each in best)
    if is_saved or len(rivals) < 4 or not all(map(Availability(world, search).offers, best)):
        return None
    what = f'the property of the type "{kind}" with the highest guest rating'
    trip = f"{search.place.city} {draws.say_dates(dice, search)}"
    words = [
        f"Two of us may go to {trip}. Add {what} there to my saved hotels.",
        f"Look at stays for two in {trip}, and save {what} to my list, without booking.",
    ]
    saved = added("saved_hotels", user_id=user_id, hotel=one_of(hotel.id for hotel in best))
    return Task(
        f"{dice.pick(words)} {say_sign_in(dice, member)}",
        [signed_in(member), goal("saved the hotel", saved, 3)],
        [
            *flows.auth_flows.sign_in(member),
            *flows.search(world, search),
            *flows.tick(kind),
            select("Sort by", "Guest rating"),
            click("button", f"Save {best[0].name}"),
        ],
    )


@families.add("phone-and-card", "easy", count=6)
def phone_and_card(world: World, dice: Dice) -> Task | None:
    (user_id, member), phone = draw_member(world, dice), draw_person(dice, world.today).phone
    card = dice.pick(world.all("cards", user_id=user_id))
    if phone == member.phone:
        return None
    words = [
        f"My bag was stolen. Remove the card ending in {card['ending']} from my wallet, and change"
        f" the mobile number in my profile to {phone}.",
        f"Put my new mobile number, {phone}, in my profile, and delete my saved card ending in"
        f" {card['ending']}.",
    ]
    return Task(
        f"{dice.pick(words)} {say_sign_in(dice, member)}",
        [
            signed_in(member),
            goal("changed the number", changed("users", user_id, phone=phone), 2),
            goal("removed the card", Removed(table="cards", id=card["id"]), 2),
        ],
        [
            *flows.auth_flows.sign_in(member),
            flows.OPEN_MENU,
            click("link", "Profile"),
            fill("Mobile number", phone),
            click("button", "Save profile"),
            click("link", "Wallet"),
            click("button", f"Remove the card ending in {card['ending']}"),
        ],
    )
