"""Questions with a typed answer."""

import re
from typing import Literal

from webtown.kit import Dice, Orders, World, dollars
from webtown.sites.market import flows
from webtown.sites.market.app.catalog import catalog_of
from webtown.sites.market.app.goods import NEW
from webtown.sites.market.app.orders import DELIVERED, SHIPPED
from webtown.sites.market.tasks import draws
from webtown.tasks import (
    Answered,
    Check,
    Families,
    Goal,
    Task,
    click,
    draw_member,
    goto,
    happened,
    having_looked,
    say_sign_in,
)

families = Families()


def _answering(
    looked: Check, kind: Literal["number", "money", "date"], answer: str, unit: str = ""
) -> list[Goal]:
    right = Answered(kind=kind, unit=unit, right=[answer])
    return having_looked("looked it up", looked, "gave the right answer", right)


@families.add("warranty", "easy", count=10, max_steps=30)
def warranty(world: World, dice: Dice) -> Task | None:
    product = draws.draw_product(world, dice)
    if re.search(r"\d", product.title):  # an answer that repeats the title would seem to hedge
        return None
    words = [
        f"For how many months is the {product.title} under warranty?",
        f"Find out how long the warranty on the {product.title} lasts.",
    ]
    answer = str(product.warranty)
    steps = [*flows.find(product), click("link", "See all questions")]
    return Task(
        dice.pick(words),
        _answering(draws.viewed(product), "number", answer, "months"),
        steps,
        answer,
    )


@families.add("other-sellers", "medium", count=10, max_steps=30)
def other_sellers(world: World, dice: Dice) -> Task | None:
    product, catalog = draws.draw_product(world, dice), catalog_of(world)
    offers = [offer for offer in product.offers if not offer.seller.is_house]
    right = [offer.seller.name for offer in offers if offer.condition == NEW]
    if len(right) < 2 or len(right) == len(offers):
        return None
    words = [
        f"Apart from {catalog.house.name}, which sellers offer the {product.title} new?",
        f"Who besides {catalog.house.name} sells the {product.title} in new condition?",
    ]
    names = {
        seller.name: [seller.name.replace("&", "and")]
        for seller in catalog.sellers.values()
        if not seller.is_house
    }
    named = Answered(kind="set", right=right, names=names)
    return Task(
        f"{dice.pick(words)} Name them all, and no others.",
        having_looked("looked it up", draws.viewed(product), "named the sellers", named),
        [*flows.find(product), click("link", "Compare")],
        ", ".join(right),
    )


@families.add("arrival-day", "easy", count=8, max_steps=30)
def arrival_day(world: World, dice: Dice) -> Task:
    past = draws.draw_past(world, dice, SHIPPED)
    words = [
        f"When will {past.say(dice)} arrive?",
        f"On what day should I expect {past.say(dice)}?",
    ]
    answer = past.order.row["due"]
    return Task(
        f"{dice.pick(words)} {say_sign_in(dice, past.member)}",
        _answering(past.seen, "date", answer),
        [*past.opening, click("link", "Track package")],
        answer,
    )


@families.add("refund-quote", "hard", count=8, max_steps=30)
def refund_quote(world: World, dice: Dice) -> Task | None:
    past = draws.draw_past(world, dice, DELIVERED)
    item, noun = past.order.items[past.place][0], draws.noun_of(past.product)
    refund = past.order.refund_for(item, "No longer needed", "pickup")
    if not past.order.can_return(item) or not refund:
        return None
    words = [
        f"I no longer need {noun} that I bought. What would I get back if I had it collected?",
        f"If I return {noun} just because I changed my mind, and have it picked up, how much is"
        " the refund?",
    ]
    return Task(
        f"{dice.pick(words)} Do not start the return. {say_sign_in(dice, past.member)}",
        _answering(past.seen, "money", dollars(refund)),
        [*past.opening, flows.open_return(item["name"])],
        dollars(refund),
    )


@families.add("month-total", "medium", count=8, max_steps=30, held_out=True)
def month_total(world: World, dice: Dice) -> Task:
    user_id, member = draw_member(world, dice)
    orders = [
        row for row in Orders(world).of_member(user_id) if row["placed_on"].startswith("2025-12")
    ]
    words = [
        "How much did I spend in all on the orders that I placed in December 2025?",
        "Add up the totals of my orders from December 2025, by the day that they were placed.",
    ]
    answer = dollars(sum(row["total"] for row in orders))
    return Task(
        f"{dice.pick(words)} {say_sign_in(dice, member)}",
        _answering(happened("order", number=orders[0]["number"]), "money", answer),
        [*flows.auth_flows.sign_in(member), goto("/orders")],
        answer,
    )
