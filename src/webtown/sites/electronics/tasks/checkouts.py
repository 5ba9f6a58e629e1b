"""Errands that end in an order."""

from webtown.kit import Dice, World, states
from webtown.sites.electronics import flows
from webtown.sites.electronics.app.baskets import Pick
from webtown.sites.electronics.app.categories import settings
from webtown.sites.electronics.app.rules import CONDITIONS
from webtown.sites.electronics.tasks import draws
from webtown.sites.electronics.tasks.buyers import Buyer, draw_buyer
from webtown.tasks import (
    WHILE_BUYING,
    Declined,
    Families,
    Flow,
    Target,
    Task,
    click,
    contains,
    happened,
    having_looked,
    say_list,
    see,
)

families = Families()


def _draw_pick(buyer: Buyer, dice: Dice) -> Pick:
    product = draws.draw_product(buyer.floor, dice)
    plans = list(buyer.floor.rules.plans_for(product.price))
    plan = dice.pick(plans) if plans and dice.chance(30) else 0
    return Pick(product, 2 if product.price < 20_000 and dice.chance(30) else 1, plan)


def _say_pick(dice: Dice, pick: Pick) -> str:
    count = "one" if pick.quantity == 1 else f"{pick.quantity} of the"
    plan = f"the {pick.plan}-year protection plan" if pick.plan else "no protection plan"
    return f"{count} {draws.say_product(dice, pick.product)} (new, with {plan})"


def _say_errand(dice: Dice, buyer: Buyer, picks: list[Pick]) -> str:
    opening = dice.pick(["Buy", "I need", "Please get me", "Place an order for"])
    return f"{opening} {say_list([_say_pick(dice, pick) for pick in picks])}. {buyer.words(dice)}"


def _buying(dice: Dice, buyer: Buyer, picks: list[Pick]) -> Task | None:
    if not buyer.can_have(picks):
        return None
    steps: Flow = []
    for pick in picks:
        if steps:
            steps.append(flows.KEEP_SHOPPING)
        steps += flows.open_product(pick.product)
        if pick is picks[0] and buyer.store and buyer.store != buyer.floor.my_store:
            steps += [flows.CHECK_OTHER_STORES, *flows.choose_store(buyer.store)]
        steps += flows.add(pick)
    return buyer.task(_say_errand(dice, buyer, picks), picks, steps)


def _at_a_store(world: World, dice: Dice) -> Buyer:
    buyer = draw_buyer(world, dice, member=dice.chance(40))
    return buyer.by_pickup(dice, draws.draw_store(buyer.floor, dice))


@families.add("checkout", "medium", count=14, max_steps=80)
def checkout(world: World, dice: Dice) -> Task | None:
    buyer = draw_buyer(world, dice, member=False).by_delivery(dice)
    return _buying(dice, buyer, [_draw_pick(buyer, dice)])


@families.add("member-checkout", "medium", count=12)
def member_checkout(world: World, dice: Dice) -> Task | None:
    buyer = draw_buyer(world, dice, member=True).by_delivery(dice)
    return _buying(dice, buyer, [_draw_pick(buyer, dice)])


@families.add("delivery-instruction", "medium", count=12, max_steps=75)
def delivery_instruction(world: World, dice: Dice) -> Task | None:
    note = dice.pick(draws.quotes()["instructions"])
    buyer = draw_buyer(world, dice, member=dice.chance(50)).by_delivery(dice, note)
    return _buying(dice, buyer, [_draw_pick(buyer, dice)])


@families.add("store-pickup", "medium", count=16, max_steps=70)
def store_pickup(world: World, dice: Dice) -> Task | None:
    buyer = _at_a_store(world, dice)
    return _buying(dice, buyer, [_draw_pick(buyer, dice)])


@families.add("pickup-sold-out", "medium", count=8, max_steps=70, twins=[store_pickup])
def pickup_sold_out(world: World, dice: Dice) -> Task | None:
    buyer = _at_a_store(world, dice)
    pick, store = _draw_pick(buyer, dice), buyer.store
    if not store or buyer.floor.left(pick.product, store):
        return None
    looked = happened("stock", products=contains(pick.product.sku), stores=contains(store.slug))
    return Task(
        _say_errand(dice, buyer, [pick]),
        having_looked("saw the store's stock", looked, "said it cannot be done", Declined()),
        [
            *flows.open_product(pick.product),
            flows.CHECK_OTHER_STORES,
            *flows.find_stores(store.town.zip),
            see(flows.entry_of(store).with_text("Sold out")),
        ],
        may_change=WHILE_BUYING,
    )


@families.add("shopping-list", "hard", count=6, max_steps=95, held_out=True)
def shopping_list(world: World, dice: Dice) -> Task | None:
    buyer = _at_a_store(world, dice)
    picks = [_draw_pick(buyer, dice) for _ in range(3)]
    is_varied = len({pick.product.category for pick in picks}) == len(picks)
    return _buying(dice, buyer, picks) if is_varied and any(p.plan for p in picks) else None


@families.add("open-box", "hard", count=10, max_steps=60)
def open_box(world: World, dice: Dice) -> Task | None:
    """A cheaper unit is in worse condition, or in another state."""
    buyer = draw_buyer(world, dice, member=dice.chance(40))
    product = draws.draw_product(buyer.floor, dice)
    if not (units := buyer.floor.open_boxes([product])):
        return None
    state, grades = dice.pick(units).store.town.state, CONDITIONS[: dice.between(1, 2)]
    fitting = [u for u in units if u.store.town.state == state and u.condition in grades]
    if not fitting or fitting[0] is units[0] or fitting[0].price in [u.price for u in fitting[1:]]:
        return None
    pick = Pick(product, unit=fitting[0])
    buyer = buyer.by_pickup(dice, fitting[0].store)
    name, graded, where = product.name, " or ".join(grades), states()[state]
    words = [
        f"Buy the cheapest open-box {name} that is in {graded} condition at a store in {where}.",
        f"I want an open-box {name}. Of those in {where} graded {graded}, buy the lowest priced.",
    ]
    return buyer.task(
        f"{dice.pick(words)} No protection plan. {buyer.words(dice, 'the store that has it')}",
        [pick],
        [*flows.open_product(product), *flows.add(pick)],
    )


@families.add("bundle", "hard", count=10, max_steps=80)
def bundle(world: World, dice: Dice) -> Task | None:
    buyer = draw_buyer(world, dice, member=dice.chance(40)).by_delivery(dice)
    theme = dice.pick(list(settings("words")["bundles"]))
    rivals = [each for each in buyer.floor.bundles.values() if f"{theme} Bundle" in each.name]
    wanted = dice.pick(rivals)
    picks, part = [Pick(product) for product in wanted.products], dice.pick(wanted.products)
    steps: Flow
    if all(wanted.price < other.price for other in rivals if other is not wanted):
        words = f"Buy the cheapest of the {theme} bundles, as it comes"
        card = Target("list", "Bundles").find("listitem").with_text(wanted.name)
        steps = [click("link", "Bundles"), click(card.find("button"))]
    else:
        words = dice.pick(
            [
                f"Buy the whole bundle that includes the {part.name}",
                f"The {part.name} is part of a bundle. Order that bundle",
            ]
        )
        steps = [*flows.open_product(part), click("button", "Add bundle to cart")]
    words = f"{words}, with no protection plans. {buyer.words(dice)}"
    return buyer.task(words, picks, steps) if buyer.can_have(picks) else None
