"""Errands that end with the right things in the cart."""

from webtown.kit import Dice, World
from webtown.sites.superstore import flows
from webtown.sites.superstore.app.basket import picks_from
from webtown.sites.superstore.app.catalog import catalog
from webtown.sites.superstore.app.goods import PLENTY
from webtown.sites.superstore.app.pricing import Pick
from webtown.sites.superstore.app.shelves import in_order
from webtown.sites.superstore.tasks import draws
from webtown.tasks import (
    Declined,
    Families,
    Flow,
    Goal,
    Task,
    click,
    having_looked,
    say_sign_in,
    see,
    select,
    signed_in,
)

families = Families()
_STOP = "Don't check out."
_UNITS = {"oz": "ounce", "fl oz": "fluid ounce", "lb": "pound", "ct": "piece", "roll": "roll"}


def _in_cart(picks: list[Pick], **columns: object) -> list[Goal]:
    return [goal for pick in picks for goal in draws.wanted(pick).in_cart(**columns)]


def _ask_for(dice: Dice, pick: Pick) -> str:
    said = draws.say_pick(pick)
    words = [
        f"Add {said} to the cart. No other size or brand will do.",
        f"Put {said} in my cart, exactly that brand and size.",
        f"I need {said}, and no lookalike. Get that into the cart.",
    ]
    return f"{dice.pick(words)} {_STOP}"


@families.add("add-item", "easy", count=8, max_steps=20)
def add_item(world: World, dice: Dice) -> Task | None:
    pick = Pick(draws.any_product(world, dice), dice.between(1, 4))
    if not pick.product.amount or pick.product.supply < PLENTY:
        return None
    return Task(_ask_for(dice, pick), _in_cart([pick]), flows.shop_for([pick]))


@families.add("out-of-stock", "easy", count=6, max_steps=20, twins=[add_item])
def out_of_stock(world: World, dice: Dice) -> Task:
    product = dice.pick([each for each in catalog(world).values() if not each.supply])
    return Task(
        _ask_for(dice, Pick(product, dice.between(1, 4))),
        having_looked("found the product", draws.shown([product]), "said so", Declined()),
        [*flows.search(product.title), see("", "Out of stock")],
    )


@families.add("shopping-list", "medium", count=10, max_steps=65)
def shopping_list(world: World, dice: Dice) -> Task:
    picks = draws.with_weights(world, dice, dice.between(4, 5))
    words = [
        f"Fill the cart from my shopping list: {draws.say_picks(picks)}.",
        f"Here is what we are out of: {draws.say_picks(picks)}. Put it all in the cart.",
        f"Add {draws.say_picks(picks)} to the cart, and nothing else.",
    ]
    return Task(f"{dice.pick(words)} {_STOP}", _in_cart(picks), flows.shop_for(picks))


@families.add("cheapest-per-unit", "medium", count=12, max_steps=30)
def cheapest_per_unit(world: World, dice: Dice) -> Task | None:
    sample = draws.any_product(world, dice)
    rivals = in_order((p for p in draws.all_brands_of(world, sample) if p.supply), "unit")
    if not sample.amount or len(rivals) < 5 or rivals[0].unit_price == rivals[1].unit_price:
        return None
    best = rivals[0]
    easy_guesses = [in_order(rivals)[0], in_order(rivals, "price")[0]]
    if dice.chance(80):
        easy_guesses += [p for p in rivals if p.amount == max(each.amount for each in rivals)]
    if best in easy_guesses or best.sponsored:
        return None
    name = best.name.lower()
    unit = _UNITS[best.unit]
    words = [
        f"Add one pack of whichever in-stock {name} costs least per {unit} to the cart.",
        f"I want {name}, any brand or size. Of those in stock, put one of the pack with the lowest"
        " unit price in my cart.",
        f"Which {name} in stock is the best value per {unit}? Add one to the cart.",
    ]
    steps = [*flows.search(name), select("Sort by", "Lowest unit price"), *flows.add(Pick(best))]
    return Task(
        f"{dice.pick(words)} Ignore multi-buy deals. {_STOP}", _in_cart([Pick(best)]), steps
    )


@families.add("dietary-search", "medium", count=10, max_steps=35)
def dietary_search(world: World, dice: Dice) -> Task | None:
    sample = draws.any_product(world, dice)
    aisle = [p for p in catalog(world).values() if p.aisle == sample.aisle and p.supply]
    diets, stars = dice.sample(sample.diets, 2), dice.pick((40, 45))
    if len(diets) < 2 or not all(product.amount for product in aisle):
        return None
    suitable = in_order((p for p in aisle if set(diets) <= set(p.diets)), "price")
    right = [product for product in suitable if product.stars >= stars]
    if len(right) < 2 or right[0].price == right[1].price or right[0] is suitable[0]:
        return None
    if right[0] is in_order((p for p in aisle if p.stars >= stars), "price")[0]:
        return None
    labels, rating = " and ".join(diets).lower(), f"{stars / 10:g}"
    words = [
        f"In the {sample.aisle} aisle, find the in-stock product with the lowest price that is"
        f" labeled both {labels} and is rated {rating} stars or more. Add one to the cart.",
        f"My guest only eats food labeled {labels}. From the {sample.aisle} aisle, put one of the"
        f" cheapest such item in stock with at least {rating} stars in my cart.",
    ]
    steps: Flow = [
        *flows.open_aisle(sample),
        *flows.tick("Dietary", *diets),
        *flows.tick("Rating", f"{rating} stars and up"),
        select("Sort by", "Lowest price"),
        *flows.add(Pick(right[0])),
    ]
    words_in_full = f"{dice.pick(words)} Go by the price of one pack, not the unit price. {_STOP}"
    return Task(words_in_full, _in_cart([Pick(right[0])]), steps)


@families.add("list-to-cart", "medium", count=6, max_steps=35)
def list_to_cart(world: World, dice: Dice) -> Task:
    user_id, member = draws.member_with_empty_cart(world, dice)
    saved = dice.pick(world.all("lists", user_id=user_id))
    spare, *picks = dice.shuffled(picks_from(world, world.all("list_items", list_id=saved["id"])))
    name, skipped = saved["name"], spare.product.name.lower()
    words = [
        f'Put everything on my "{name}" list in my cart, as listed, except the {skipped}.',
        f'Shop my list "{name}" into the cart as it is written, but skip the {skipped} this time.',
    ]
    return Task(
        f"{dice.pick(words)} Leave the list itself alone. {_STOP} {say_sign_in(dice, member)}",
        [signed_in(member), *_in_cart(picks, user_id=user_id)],
        [
            *flows.sign_in(member),
            *flows.shortcut("Lists"),
            click("link", name),
            click("button", "Add all to cart"),
            *flows.take_out(spare.product),
        ],
    )
