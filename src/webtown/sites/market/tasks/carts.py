"""Errands that end with the right things in the cart."""

from dataclasses import replace

from webtown.kit import PUBLIC, Dice, World
from webtown.sites.market import flows
from webtown.sites.market.app.catalog import catalog_of
from webtown.sites.market.app.goods import COLORS, NEW, Product
from webtown.sites.market.app.picks import Pick, pick_in, picks_of
from webtown.sites.market.app.purchases import alone
from webtown.sites.market.app.search import in_order
from webtown.sites.market.tasks import draws
from webtown.tasks import (
    Declined,
    Families,
    Flow,
    Pattern,
    Target,
    Task,
    Wanted,
    changed,
    click,
    draw_member,
    goal,
    happened,
    having_looked,
    one_of,
    say_sign_in,
    select,
    signed_in,
    starts_with,
)

families = Families()
_TOPS = ("Shirts", "Coats", "Dresses", "Blouses")
_SHOES = ("Sneakers", "Hiking Boots", "Oxfords")
_COMMON_COLORS = ("Blue", "Red", "Green", "Gray", "Brown")


def _shades(family: str) -> Pattern:
    return one_of(color.name for color in COLORS.values() if color.family == family)


def _any_of_its_kind(product: Product) -> Pattern:
    return starts_with(product.id.rstrip("0123456789"))


def _in_stock(world: World, products: list[Product], size: str, family: str = "") -> Pick | None:
    picks = (pick for product in products for pick in picks_of(product))
    fitting = (p for p in picks if size in ("", p.size) and family in ("", p.color.family))
    return next((pick for pick in fitting if pick.left(world)), None)


def _from_results(pick: Pick) -> Flow:
    return [flows.open_result(pick.product), *flows.choose(pick), *flows.add()]


def _say_adding(dice: Dice, pick: Pick, quantity: int) -> str:
    said = draws.say_pick(dice, pick, quantity)
    return dice.pick(
        [
            f"Add {said} to the cart.",
            f"Put {said} in my cart, but do not check out.",
            f"I want {said}. Get it as far as the cart.",
        ]
    )


@families.add("outfit", "medium", count=16, max_steps=40)
def outfit(world: World, dice: Dice) -> Task | None:
    """Any product of the right kind will do, in any shade of the color."""
    kinds, family = catalog_of(world).kinds, dice.pick(_COMMON_COLORS)
    tops, shoes = (in_order(kinds[dice.pick(names)]) for names in (_TOPS, _SHOES))
    sizes = [dice.pick(each[0].kind.sizes) for each in (tops, shoes)]
    phrasing = dice.below(3)
    if world.variant == PUBLIC and dice.chance(50):  # the errand that people know this site by
        tops, shoes = in_order(kinds["Shirts"]), in_order(kinds["Sneakers"])
        family, sizes, phrasing = "Blue", ["M", "10"], 0
    top = _in_stock(world, tops[:10], sizes[0], family)
    pair = _in_stock(world, shoes[:10], sizes[1])
    if not top or not pair:
        return None
    a_top = f"size {top.size} {family.lower()} {top.product.kind.noun.lower()}"
    a_pair = f"size {pair.size} {pair.product.kind.noun.lower()}"
    words = [
        f"Add a {a_top} and {a_pair} to the cart.",
        f"I need a pair of {a_pair} and a {a_top}. Put them in the cart; any brand is fine.",
        f"Pick out any {a_top} and one pair of {a_pair}, and leave both in the cart.",
    ]
    lines = [
        Wanted(draws.noun_of(pick.product), _any_of_its_kind(pick.product), options=options)
        for pick, options in [
            (top, {"size": top.size, "color": _shades(family)}),
            (pair, {"size": pair.size}),
        ]
    ]
    return Task(
        words[phrasing],
        [each for line in lines for each in line.in_cart(saved=0)],
        [
            *flows.search(f"{family} {top.product.kind.name}"),
            *_from_results(top),
            *flows.search(pair.product.kind.name),
            *_from_results(pair),
        ],
    )


@families.add("add-to-cart", "easy", count=16, max_steps=30)
def add_to_cart(world: World, dice: Dice) -> Task:
    pick, quantity = draws.draw_pick(world, dice), dice.pick([1, 1, 2, 3])
    goals = draws.wanted(pick, quantity).in_cart(saved=0)
    return Task(_say_adding(dice, pick, quantity), goals, flows.put_in_cart(pick, quantity))


@families.add("sold-out", "medium", count=10, max_steps=30, twins=[add_to_cart])
def sold_out(world: World, dice: Dice) -> Task | None:
    pick = dice.pick(list(picks_of(draws.draw_product(world, dice))))
    if pick.left(world):
        return None
    return Task(
        _say_adding(dice, pick, dice.pick([1, 1, 2, 3])),
        having_looked(
            "saw its stock in that color",
            happened("stock", product=pick.product.id, color=pick.color.name),
            "said that it cannot be had",
            Declined(),
        ),
        [*flows.find(pick.product), *flows.choose(pick)],
    )


@families.add("cheapest-match", "medium", count=16, max_steps=40)
def cheapest_match(world: World, dice: Dice) -> Task | None:
    sample, family = draws.draw_product(world, dice), dice.pick(_COMMON_COLORS)
    kind, rating = sample.kind, dice.pick(["4", "4.5"])
    every = in_order(catalog_of(world).kinds[kind.name], "price-up")
    alike = [
        product
        for product in every
        if product.material == sample.material and family in [c.family for c in product.colors]
    ]
    fitting = [product for product in alike if product.rating >= float(rating)]
    # The rating must matter, and there must be a choice.
    if len(fitting) < 2 or alike[0] is fitting[0]:
        return None
    best = [product for product in fitting if product.price == fitting[0].price]
    size = dice.pick(kind.sizes or ("",))
    if not (pick := _in_stock(world, best, size, family)):
        return None
    thing = f"{sample.material.lower()} {kind.noun.lower()}"
    words = [
        f"Find the cheapest {thing} rated {rating} stars or more that can be had in a shade of"
        f" {family.lower()}, and add one to the cart in that shade",
        f"Of the {family.lower()} {kind.name.lower()} (any shade) made of {sample.material.lower()}"
        f" with at least {rating} stars, put the cheapest in my cart",
    ]
    options = {"color": _shades(family)} | ({"size": size} if size else {})
    line = Wanted(draws.noun_of(sample), one_of(each.id for each in best), options=options)
    in_size = f", size {size}" if size else ""
    return Task(
        f"{dice.pick(words)}{in_size}. Go by the prices in search results.",
        line.in_cart(saved=0),
        [
            *flows.search(kind.name),
            flows.narrow("Category", kind.name),
            flows.narrow("Material", sample.material),
            flows.narrow("Color", family),
            flows.narrow("Customer rating", rating),
            select("Sort by", "Price: low to high"),
            *_from_results(pick),
        ],
    )


@families.add("cheapest-seller", "medium", count=14, max_steps=30)
def cheapest_seller(world: World, dice: Dice) -> Task | None:
    featured = draws.draw_pick(world, dice)
    new = [replace(featured, offer=o) for o in featured.product.offers if o.condition == NEW]
    totals = [alone(world.variant, world.today, pick).total for pick in new]
    best = new[totals.index(min(totals))]
    lowest_tag = min(offer.price for offer in featured.product.offers)
    if totals.count(min(totals)) > 1 or best == featured or best.offer.price == lowest_tag:
        return None
    said = draws.say_pick(dice, best)
    words = [
        f"Add {said} to the cart, new, from whichever seller is cheapest once delivery is counted.",
        f"Several sellers have {said}. Put one in my cart in new condition, at the lowest price"
        " including delivery.",
    ]
    return Task(
        dice.pick(words),
        draws.wanted(best, from_its_seller=True).in_cart(saved=0),
        [*flows.find(best.product), *flows.choose(best), *flows.add_offer(best)],
    )


@families.add("move-saved", "easy", count=8, max_steps=30)
def move_saved(world: World, dice: Dice) -> Task:
    user_id, member = draw_member(world, dice)
    row, quantity = dice.pick(world.all("cart_items", user_id=user_id)), dice.between(2, 4)
    noun = draws.noun_of(pick_in(world, row).product)
    words = [
        f"I saved {noun} for later. Move it back into my cart, and make the quantity {quantity}.",
        f"Take {noun} out of my saved-for-later items and have {quantity} of it in the cart.",
    ]
    line = Target("list", "Saved for later").find("listitem").with_text(row["name"])
    return Task(
        f"{dice.pick(words)} {say_sign_in(dice, member)}",
        [
            signed_in(member),
            goal("moved it to the cart", changed("cart_items", row["id"], saved=0), 2),
            goal("set the quantity", changed("cart_items", row["id"], quantity=quantity), 2),
        ],
        [
            *flows.auth_flows.sign_in(member),
            click("link", "Cart,"),
            click(line.find("button", "Move to cart")),
            select("Quantity", str(quantity)),
        ],
    )
