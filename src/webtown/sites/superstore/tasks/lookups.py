"""Questions with a typed answer."""

from datetime import date

from webtown.kit import Dice, Orders, World, dollars, long_day
from webtown.sites.superstore import flows
from webtown.sites.superstore.app.basket import picks_from
from webtown.sites.superstore.app.catalog import catalog
from webtown.sites.superstore.app.goods import makers
from webtown.sites.superstore.app.pricing import TAX, Pick
from webtown.sites.superstore.app.stores import HOURS, slots, window
from webtown.sites.superstore.tasks import draws
from webtown.tasks import (
    WHILE_BUYING,
    Answered,
    Check,
    Families,
    Goal,
    Target,
    Task,
    click,
    draw_member,
    fill,
    happened,
    having_looked,
    say_sign_in,
)

families = Families()
_NUTRIENTS = {
    "calories": "calories",
    "sodium": "milligrams of sodium",
    "protein": "grams of protein",
    "sugars": "grams of sugars",
}


def _brands() -> dict[str, list[str]]:
    return {
        maker.name: [maker.name.removesuffix(" Organic").replace("&", "and")] for maker in makers()
    }


def _answer(where: str, looked: Check, answer: Answered) -> list[Goal]:
    return having_looked(where, looked, "gave the right answer", answer)


@families.add("nutrition", "easy", count=8, max_steps=20)
def nutrition(world: World, dice: Dice) -> Task | None:
    product = draws.any_product(world, dice)
    nutrient, said = dice.pick(list(_NUTRIENTS.items()))
    amount = getattr(product.nutrition, nutrient, 0)
    if not product.amount or amount < 3:
        return None
    words = [
        f"How many {said} are in one serving of {product.branded}?",
        f"Check the label of {product.branded} for me: how many {said} per serving?",
    ]
    viewed, right = happened("viewed", product=product.family), str(amount)
    return Task(
        dice.pick(words),
        _answer(
            "opened the product",
            viewed,
            Answered(kind="number", unit=said.split()[0], right=[right]),
        ),
        flows.open_product(product),
        right,
    )


@families.add("least-sodium", "hard", count=6, max_steps=40)
def least_sodium(world: World, dice: Dice) -> Task | None:
    sample = draws.any_product(world, dice)
    rivals = {p.maker.name: p for p in draws.all_brands_of(world, sample)}
    sodium = {brand: p.nutrition.sodium for brand, p in rivals.items() if p.nutrition}
    ranked = sorted(sodium, key=lambda brand: sodium[brand])
    if len(ranked) < 4 or sodium[ranked[0]] == sodium[ranked[1]]:
        return None
    words = [
        f"Which brand of {sample.name.lower()} has the least sodium per serving?",
        f"I am cutting down on salt. Of all the brands of {sample.name.lower()} that the store"
        " lists, whose has the lowest sodium in a serving?",
    ]
    viewed = happened("viewed", product=rivals[ranked[0]].family)
    return Task(
        f"{dice.pick(words)} Count those out of stock too.",
        _answer(
            "read its label",
            viewed,
            Answered(kind="name", called="brand", right=ranked[:1], names=_brands()),
        ),
        [step for product in rivals.values() for step in flows.open_product(product)],
        ranked[0],
    )


@families.add("brands-on-offer", "medium", count=6, max_steps=25)
def brands_on_offer(world: World, dice: Dice) -> Task | None:
    sample = draws.any_product(world, dice)
    deals = [p for p in catalog(world).values() if p.aisle == sample.aisle and p.multi_buy]
    brands = sorted({product.maker.name for product in deals})
    if not 2 <= len(brands) <= 4 or len(deals) > 8:
        return None
    words = [
        f"Which brands have a multi-buy deal in the {sample.aisle} aisle?",
        f"In the {sample.aisle} aisle, some products are on a multi-buy. What brands are they?",
    ]
    return Task(
        f"{dice.pick(words)} Name them all, and no others.",
        _answer(
            "saw a deal",
            draws.shown(deals),
            Answered(kind="set", called="brands", right=brands, names=_brands()),
        ),
        [*flows.open_aisle(sample), *flows.tick("Offers", "Multi-buy")],
        ", ".join(brands),
    )


@families.add("multi-buy-cost", "medium", count=8, max_steps=20, held_out=True)
def multi_buy_cost(world: World, dice: Dice) -> Task | None:
    pick = Pick(dice.pick([p for p in catalog(world).values() if p.multi_buy]), dice.between(3, 9))
    deal = pick.product.multi_buy
    if not deal or not pick.savings or pick.quantity % deal.count == 0:
        return None
    words = [
        f"What would {draws.say_pick(pick)} cost today, after any deal and before tax and fees?",
        f"If I bought {draws.say_pick(pick)}, what would they come to with any deal applied? Leave"
        " out tax and fees.",
    ]
    right = Answered(kind="money", right=[dollars(pick.cost)])
    return Task(
        f"{dice.pick(words)} Don't order.",
        _answer("found the product", draws.shown([pick.product]), right),
        flows.shop_for([pick]),
        dollars(pick.cost),
        WHILE_BUYING,
    )


@families.add("first-open-day", "easy", count=6, max_steps=25)
def first_open_day(world: World, dice: Dice) -> Task | None:
    store, hour = draws.any_store(world, dice), dice.pick(HOURS)
    days = [slot.day for slot in slots(world, store, "pickup") if slot.hour == hour and slot.places]
    if not days or (days[0] - world.today).days < dice.between(1, 4):
        return None
    words = [
        f"What is the first day on which the {store.name} store has a {window(hour)} pickup free?",
        f"I can only collect groceries {window(hour)}. When is the soonest that I could book that"
        f" at the {store.name} store?",
    ]
    looked = happened("slots", store=store.key, method="pickup")
    return Task(
        dice.pick(words),
        _answer("saw the store's times", looked, Answered(kind="date", right=[str(days[0])])),
        [
            click(Target("navigation", "Services").find("link", "Stores")),
            fill("Town or ZIP code", store.town.name),
            click("button", "Find stores"),
            click("link", store.name),
        ],
        long_day(days[0]),
    )


@families.add("past-receipt", "easy", count=8, max_steps=25)
def past_receipt(world: World, dice: Dice) -> Task | None:
    user_id, member = draw_member(world, dice)
    order = dice.pick(Orders(world).of_member(user_id)[2:])
    pick, *others = dice.shuffled(picks_from(world, Orders(world).items_of(order)))
    if any(pick.product.name in other.product.name for other in others):
        return None
    which = f"the order that I placed on {long_day(date.fromisoformat(order['placed_on']))}"
    words, cents = dice.pick(
        [
            (f"How much sales tax did I pay on {which}?", order["charges"][TAX]),
            (f"In {which}, what did the {pick.product.name.lower()} come to in all?", pick.cost),
        ]
    )
    if not cents or pick.savings or pick.quantity == 1:
        return None
    looked, right = happened("order", number=order["number"]), dollars(cents)
    return Task(
        f"{words} {say_sign_in(dice, member)}",
        _answer("opened the order", looked, Answered(kind="money", right=[right])),
        [*flows.sign_in(member), *flows.open_order(order)],
        right,
    )
