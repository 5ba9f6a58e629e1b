"""Errands on an account: its addresses, lists and reviews."""

from webtown.kit import Dice, World, one_line
from webtown.sites.market import flows
from webtown.sites.market.app.goods import WORDS
from webtown.sites.market.app.orders import DELIVERED
from webtown.sites.market.tasks import draws
from webtown.tasks import (
    Families,
    Pattern,
    Task,
    added,
    at_least,
    changed,
    click,
    draw_member,
    goal,
    quoted,
    registering,
    resetting_a_password,
    say_list,
    say_sign_in,
    signed_in,
)

families = Families([registering(flows.auth_flows), resetting_a_password(flows.auth_flows)])


@families.add("new-office", "medium", count=8, max_steps=50)
def new_office(world: World, dice: Dice) -> Task:
    user_id, member = draw_member(world, dice)
    address, company = draws.draw_house(world, dice, member.name), dice.pick(WORDS["companies"])
    words = [
        f"Add a business address for {member.name} at {company}, {one_line(address)}, and make it"
        " my default.",
        f"I now also work for {company} at {one_line(address)}. Save that as another business"
        f" address in my name, {member.name}, and use it by default.",
    ]
    wanted: dict[str, Pattern] = {"user_id": user_id, **address}
    saved = added("addresses", **wanted)
    first_new_id = len(world.all("addresses")) + 1
    is_default = changed("users", user_id, default_address=at_least(first_new_id))
    return Task(
        f"{dice.pick(words)} {say_sign_in(dice, member)}",
        [
            signed_in(member),
            goal("saved the address", saved, 2),
            goal("marked it as a business", added("addresses", kind="business", company=company)),
            goal("made it the default", is_default, needs="saved the address"),
        ],
        [
            *flows.auth_flows.sign_in(member),
            click("link", "Deliver to"),
            click("link", "Add an address"),
            *flows.enter_address(address | {"company": company}),
            click("checkbox", "Make this my default"),
            click("button", "Save address"),
        ],
    )


@families.add("wish-list", "medium", count=10)
def wish_list(world: World, dice: Dice) -> Task | None:
    user_id, member = draw_member(world, dice)
    name = dice.pick(draws.PHRASES["lists"])
    products = [draws.draw_product(world, dice) for _ in range(2)]
    if products[0].kind is products[1].kind:
        return None
    said = say_list([f"the {product.title}" for product in products])
    words = [
        f'Create a list called "{name}" and put {said} on it.',
        f'Save {said} to a new list named "{name}". Do not buy anything.',
    ]
    goals = [
        signed_in(member),
        goal("created the list", added("lists", user_id=user_id, name=quoted(name))),
    ]
    own = {"user_id": user_id, "list": quoted(name)}
    for product in products:
        noun = draws.noun_of(product)
        listed = added("list_items", row=noun, product=product.id, **own)
        goals.append(goal(f"listed {noun}", listed, 2))
    return Task(
        f"{dice.pick(words)} {say_sign_in(dice, member)}",
        goals,
        [
            *flows.auth_flows.sign_in(member),
            *flows.create_list(name),
            *(step for product in products for step in (*flows.find(product), *flows.wish(name))),
        ],
    )


@families.add("write-review", "medium", count=8, max_steps=50)
def write_review(world: World, dice: Dice) -> Task:
    past, review = draws.draw_past(world, dice, DELIVERED), dice.pick(draws.PHRASES["reviews"])
    stars, headline, text = review["stars"], review["headline"], review["text"]
    noun = draws.noun_of(past.product)
    words = [
        f'Review {noun} that I bought: {stars} stars, headline "{headline}", text "{text}"',
        f'Give {noun} from my orders {stars} stars. Title it "{headline}" and write "{text}"',
    ]
    mine = {"user_id": past.order.row["user_id"], "product": past.product.id}
    wording = {"headline": quoted(headline), "text": quoted(text)}
    return Task(
        f"{dice.pick(words)} {say_sign_in(dice, past.member)}",
        [
            signed_in(past.member),
            goal("reviewed the right product", added("reviews", **mine), 2),
            goal("gave the right stars", added("reviews", **mine, stars=stars)),
            goal("used the right words", added("reviews", **mine, **wording)),
        ],
        [
            *past.opening,
            click("link", past.product.title),
            click("link", "Write a review"),
            *flows.review(stars, headline, text),
        ],
    )
