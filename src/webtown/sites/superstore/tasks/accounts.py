"""Errands on an account: its membership, lists, addresses and cards."""

from webtown.kit import CARD_EXPIRY, GOOD_CARDS, Dice, Person, World, one_line
from webtown.sites.superstore import flows
from webtown.sites.superstore.app.brand import brand_of
from webtown.sites.superstore.app.club import TERM_DAYS, membership_of
from webtown.sites.superstore.app.regulars import phrases
from webtown.sites.superstore.tasks import draws
from webtown.tasks import (
    Families,
    Flow,
    Goal,
    Pattern,
    Removed,
    Task,
    added,
    at_least,
    changed,
    click,
    draw_member,
    goal,
    registering,
    resetting_a_password,
    say_card,
    say_sign_in,
    signed_in,
)

families = Families([registering(flows.auth_flows), resetting_a_password(flows.auth_flows)])


def _task(dice: Dice, member: Person, words: list[str], goals: list[Goal], steps: Flow) -> Task:
    return Task(
        f"{dice.pick(words)} {say_sign_in(dice, member)}",
        [signed_in(member), *goals],
        [*flows.sign_in(member), *steps],
    )


@families.add("join-membership", "easy", count=6, max_steps=25)
def join_membership(world: World, dice: Dice) -> Task | None:
    user_id, member = draw_member(world, dice)
    cards = [card["ending"] for card in world.all("cards", user_id=user_id)]
    term, card, club = dice.pick(list(TERM_DAYS)), dice.pick(cards), brand_of(world.variant).club
    if membership_of(world, user_id) or (term, card) == ("monthly", cards[0]):
        return None
    words = [
        f"Sign me up for {club} on the {term} plan, with my card ending in {card}.",
        f"I am tired of delivery fees. Join the store's membership, billed {term}, and charge my"
        f" card ending in {card}.",
    ]
    goals = [
        goal("joined", added("memberships", user_id=user_id, status="active"), 2),
        goal("the right plan", added("memberships", term=term)),
        goal("the right card", added("memberships", card=card)),
    ]
    steps: Flow = [
        *flows.account_page("Membership"),
        click("radio", term),
        *flows.use_card(card),
        click("button", "Start membership"),
    ]
    return _task(dice, member, words, goals, steps)


@families.add("cancel-membership", "easy", count=4, max_steps=25)
def cancel_membership(world: World, dice: Dice) -> Task | None:
    user_id, member = draw_member(world, dice)
    if not (membership := membership_of(world, user_id)):
        return None
    words = [
        f"Cancel my {brand_of(world.variant).club} membership.",
        "I don't order often enough for the paid membership. End it, but keep my orders.",
    ]
    ended = changed("memberships", membership["id"], status="canceled")
    steps = [*flows.account_page("Membership"), *flows.confirm("Cancel membership")]
    return _task(dice, member, words, [goal("ended the membership", ended, 4)], steps)


@families.add("new-list", "hard", count=5, max_steps=70)
def new_list(world: World, dice: Dice) -> Task | None:
    user_id, member = draw_member(world, dice)
    name, picks = dice.pick(phrases()["lists"]), draws.with_weights(world, dice, 3)
    if world.find("lists", user_id=user_id, name=name):
        return None
    words = [
        f'Make a shopping list called "{name}" with {draws.say_picks(picks)}. Leave my cart alone.',
        f'Save {draws.say_picks(picks)} on a new list named "{name}", not in my cart.',
    ]
    is_new = at_least(len(world.all("lists")) + 1)
    goals = [goal("made the list", added("lists", user_id=user_id, name=name))]
    steps = [*flows.shortcut("Lists"), *flows.create_list(name)]
    for pick in picks:
        label, sku = pick.product.goods.lower(), pick.product.sku
        item = {"row": label, "list_id": is_new, "sku": sku}
        amount = added("list_items", **item, quantity=pick.quantity)
        goals += [goal(f"listed the {label}", added("list_items", **item))]
        goals += [goal(f"the right quantity for the {label}", amount)]
        steps += [*flows.open_product(pick.product), *flows.save_to_list(name)]
    steps += [*flows.shortcut("Lists"), click("link", name)]
    steps += [step for pick in picks for step in flows.set_quantity(pick)]
    return _task(dice, member, words, goals, steps)


@families.add("replace-address", "medium", count=5, max_steps=45)
def replace_address(world: World, dice: Dice) -> Task:
    user_id, member = draw_member(world, dice)
    old = dice.pick(world.all("addresses", user_id=user_id))
    new = draws.new_address(world, dice, member)
    words = [
        f"I moved from {old['street']} to {one_line(new)}. Save the new address for"
        f" {member.name}, and remove the old one.",
        f"In my delivery addresses, delete {old['street']} and add {member.name}, {one_line(new)}.",
    ]
    fields: dict[str, Pattern] = {"user_id": user_id, **new}
    goals = [
        goal("removed the old address", Removed(table="addresses", id=old["id"])),
        goal("saved the new address", added("addresses", **fields), 3),
    ]
    steps: Flow = [
        *flows.account_page("Addresses"),
        click("button", f"Remove {one_line(old)}"),
        click("button", "Add address"),
        *flows.enter_address(new),
        click("button", "Save address"),
    ]
    return _task(dice, member, words, goals, steps)


@families.add("replace-card", "medium", count=4, max_steps=40)
def replace_card(world: World, dice: Dice) -> Task | None:
    user_id, member = draw_member(world, dice)
    old, new = dice.pick(world.all("cards", user_id=user_id)), dice.pick(GOOD_CARDS)
    if world.find("cards", user_id=user_id, ending=new[-4:]):
        return None
    said = f"{say_card(new)} in the name of {member.name}"
    words = [
        f"I lost my card ending in {old['ending']}. Remove it, and save {said}.",
        f"Add {said} to my account, and delete the one ending in {old['ending']}.",
    ]
    saved = added("cards", user_id=user_id, ending=new[-4:], expiry=CARD_EXPIRY, holder=member.name)
    goals = [
        goal("removed the old card", Removed(table="cards", id=old["id"])),
        goal("saved the new card", saved, 3),
    ]
    steps: Flow = [
        *flows.account_page("Cards"),
        click("button", f"Remove Card ending in {old['ending']}"),
        click("button", "Add card"),
        *flows.enter_card(member.name, new),
        click("button", "Save card"),
    ]
    return _task(dice, member, words, goals, steps)
