"""Errands on an account."""

from webtown.kit import (
    CARD_EXPIRY,
    GOOD_CARDS,
    Dice,
    Orders,
    World,
    draw_address,
    draw_person,
    one_line,
    towns,
)
from webtown.sites.electronics import flows
from webtown.sites.electronics.app.floor import Floor
from webtown.sites.electronics.tasks import draws
from webtown.sites.electronics.tasks.draws import same_address
from webtown.tasks import (
    Families,
    Removed,
    Target,
    Task,
    added,
    click,
    draw_member,
    goal,
    quoted,
    registering,
    resetting_a_password,
    say_card,
    say_sign_in,
    signed_in,
)

families = Families([registering(flows.auth_flows), resetting_a_password(flows.auth_flows)])


@families.add("add-address", "easy", count=5, max_steps=45)
def add_address(world: World, dice: Dice) -> Task:
    user_id, member = draw_member(world, dice)
    name = draw_person(dice, world.today).name
    address = draw_address(dice, name, dice.pick(towns(world.size)))
    words = [
        f"Add one more address to my account: {name}, {one_line(address)}.",
        f"I often send gifts to {name} at {one_line(address)}. Save that beside my own addresses.",
    ]
    saved = added("addresses", user_id=user_id, **same_address(address))
    return Task(
        f"{dice.pick(words)} {say_sign_in(dice, member)}",
        [signed_in(member), goal("saved the address", saved, 3)],
        [
            *flows.sign_in(member),
            *flows.open_account("Addresses"),
            click("link", "Add an address"),
            *flows.type_address(address),
            click("button", "Save address"),
        ],
    )


@families.add("replace-card", "medium", count=5, max_steps=40)
def replace_card(world: World, dice: Dice) -> Task:
    user_id, member = draw_member(world, dice)
    kept = world.all("cards", user_id=user_id)
    (number,) = (each for each in GOOD_CARDS if all(each[-4:] != row["ending"] for row in kept))
    old, new = dice.pick(kept), f"{say_card(number)}, in the name of {member.name}"
    words = [
        f"I lost my card ending in {old['ending']}. Take it off my account, and save {new}.",
        f"Replace my saved card that ends in {old['ending']} with {new}.",
    ]
    saved = added(
        "cards", user_id=user_id, ending=number[-4:], expiry=CARD_EXPIRY, holder=member.name
    )
    return Task(
        f"{dice.pick(words)} {say_sign_in(dice, member)}",
        [
            signed_in(member),
            goal("removed the old card", Removed(table="cards", id=old["id"]), 2),
            goal("saved the new card", saved, 2),
        ],
        [
            *flows.sign_in(member),
            *flows.open_account("Payment cards"),
            click(Target("listitem").with_text(f"ending in {old['ending']}").find("button")),
            *flows.type_card(member.name, number),
            click("button", "Save card"),
        ],
    )


@families.add("write-review", "medium", count=6, max_steps=40)
def write_review(world: World, dice: Dice) -> Task:
    user_id, member = draw_member(world, dice)
    order = dice.pick(world.all("orders", user_id=user_id, progress="received"))
    product = Floor(world).products[Orders(world).items_of(order)[0]["product"]]
    review = dice.pick(draws.quotes()["reviews"])
    stars, title, text = review["stars"], review["title"], review["text"]
    noun, said = product.category.noun, f'the headline "{title}" and the text "{text}"'
    words = [
        f"Review the {noun} that I bought here: {stars} stars, with {said}.",
        f"Find the {noun} in my purchases, and post a {stars}-star review of it with {said}.",
    ]
    of_it = added("reviews", user_id=user_id, product=product.sku)
    as_said = added("reviews", stars=stars, title=quoted(title), text=quoted(text))
    return Task(
        f"{dice.pick(words)} {say_sign_in(dice, member)}",
        [
            signed_in(member),
            goal("reviewed the right product", of_it, 2),
            goal("gave the right rating and words", as_said, 2),
        ],
        [
            *flows.sign_in(member),
            *flows.open_account("Purchases"),
            click("link", product.name),
            click("link", "Write a review"),
            *flows.review(stars, title, text),
        ],
    )
