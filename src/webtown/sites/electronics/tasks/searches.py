"""Find the one thing that fits several constraints, and cart, save or choose it."""

from webtown.kit import Dice, World, short_dollars
from webtown.sites.electronics import flows
from webtown.sites.electronics.app.baskets import NEW, Pick
from webtown.sites.electronics.app.browsing import SORTS, in_order, with_sponsored_first
from webtown.sites.electronics.app.floor import Floor
from webtown.sites.electronics.tasks import draws
from webtown.tasks import (
    Families,
    Task,
    Wanted,
    added,
    click,
    draw_member,
    goal,
    latest,
    one_of,
    say_sign_in,
    select,
    signed_in,
)

families = Families()


@families.add("spec-search", "medium", count=16, max_steps=40)
def spec_search(world: World, dice: Dice) -> Task | None:
    floor = Floor(world)
    sample = draws.draw_product(floor, dice)
    category, specs = sample.category, draws.draw_specs(sample, dice, 3)
    fitting = in_order(floor, draws.having(floor.products_in(category), specs), "price-low")
    best = [each for each in fitting if each.price == fitting[0].price]
    first_hit = with_sponsored_first(in_order(floor, fitting, "popular"))[0]
    if len(fitting) < 5 or first_hit in best or not all(floor.left(each, None) for each in best):
        return None
    noun, said = category.noun, draws.say_specs(specs)
    words = [
        f"Put the cheapest new {noun} that has exactly these specifications in my cart: {said}.",
        f"I am after a new {noun} with {said}, exactly. Add the lowest-priced one to the cart.",
    ]
    skus = one_of(each.sku for each in best)
    return Task(
        f"{dice.pick(words)} No protection plan, and do not check out.",
        Wanted(f"the {noun}", skus, options={"condition": NEW, "plan": 0}).in_cart(),
        [
            *flows.browse(category),
            *(step for spec, value in specs.items() for step in flows.tick(spec.label, value)),
            select("Sort by", SORTS["price-low"]),
            click(flows.card_of(best[0]).find("button", "Add to cart")),
        ],
    )


@families.add("top-rated", "medium", count=10, max_steps=40)
def top_rated(world: World, dice: Dice) -> Task | None:
    floor = Floor(world)
    user_id, member = draw_member(world, dice)
    sample = draws.draw_product(floor, dice)
    category, brand = sample.category, sample.brand
    limit = (sample.price // 5000 + 1) * 5000
    of_brand = [each for each in floor.products_in(category) if each.brand == brand]
    ranked = in_order(floor, of_brand, "rating")
    fitting = [each for each in ranked if each.price <= limit]
    best = [each for each in fitting if floor.rating(each) == floor.rating(fitting[0])]
    saved = [row["product"] for row in world.all("saved_items", user_id=user_id)]
    if len(fitting) < 5 or ranked[0] in best or any(each.sku in saved for each in best):
        return None
    what, budget = f"{brand} {category.noun}", short_dollars(limit)
    words = [
        f"Add the highest-rated {what} that sells new for {budget} or less to my saved items.",
        f"Of those up to {budget} new, which {what} is rated best? Save it for later.",
    ]
    kept = added("saved_items", user_id=user_id, product=one_of(each.sku for each in best))
    return Task(
        f"{dice.pick(words)} {say_sign_in(dice, member)}",
        [signed_in(member), goal("saved the right product", kept, 3)],
        [
            *flows.sign_in(member),
            *flows.browse(category),
            *flows.tick("Brand", brand),
            *flows.set_price(high=str(limit // 100)),
            select("Sort by", SORTS["rating"]),
            click(flows.PRODUCTS.find("link", best[0].name)),
            click("button", "Save for later"),
        ],
    )


@families.add("protection-plan", "easy", count=10, max_steps=30)
def protection_plan(world: World, dice: Dice) -> Task | None:
    floor = Floor(world)
    product = draws.draw_product(floor, dice)
    plans = floor.rules.plans_for(product.price)
    if not plans or not floor.left(product, None):
        return None
    budget = (dice.pick(list(plans.values())) // 500 + 1) * 500
    years = max(each for each, price in plans.items() if price <= budget)
    name, limit = draws.say_product(dice, product), short_dollars(budget)
    words = [
        f"Put one new {name} in my cart, with the longest protection plan up to {limit}.",
        f"Add a new {name} to the cart. I can spend up to {limit} on its protection plan, so pick"
        " the one that lasts longest within that.",
    ]
    options = {"condition": NEW, "plan": years}
    return Task(
        f"{dice.pick(words)} Do not check out.",
        Wanted(f"the {product.category.noun}", product.sku, options=options).in_cart(),
        [*flows.open_product(product), *flows.add(Pick(product, plan=years))],
    )


@families.add("curbside-store", "easy", count=4, max_steps=30)
def curbside_store(world: World, dice: Dice) -> Task | None:
    floor = Floor(world)
    town = dice.pick([store for store in floor.stores.values() if not store.curbside]).town
    best = draws.nearest(floor, town, [store for store in floor.stores.values() if store.curbside])
    if not best or best == floor.my_store:
        return None
    place = draws.say_place(dice, town)
    words = [
        f"Set my store to the one nearest to {place} that offers curbside pickup.",
        f"I only use curbside pickup. Make the closest store to {place} that has it my store.",
    ]
    return Task(
        dice.pick(words),
        [goal("chose the right store", latest("store_chosen", store=best.slug))],
        [
            click("link", "Store locator"),
            *flows.find_stores(town.zip),
            click(flows.entry_of(best, "Nearby stores").find("button")),
        ],
    )
