"""Questions about products and stores, which have a typed answer."""

from webtown.kit import Dice, World, counted, dollars
from webtown.sites.electronics import flows
from webtown.sites.electronics.app.floor import Floor
from webtown.sites.electronics.app.products import Product
from webtown.sites.electronics.app.stores import WEEK
from webtown.sites.electronics.tasks import draws
from webtown.tasks import (
    WHILE_BUYING,
    Answered,
    Families,
    Flow,
    Goal,
    Target,
    Task,
    click,
    contains,
    goal,
    happened,
    having_looked,
    say_list,
    see,
)

families = Families()
_ANSWERED = "gave the right answer"


def _about(product: Product, check: Answered) -> list[Goal]:
    return having_looked("looked at the product", draws.was_shown(product), _ANSWERED, check)


@families.add("spec-lookup", "easy", count=12, max_steps=20)
def spec_lookup(world: World, dice: Dice) -> Task:
    product = draws.draw_product(Floor(world), dice)
    measure, name = dice.pick(product.category.measures), draws.say_product(dice, product)
    label, value = measure.label.lower(), f"{product.measures[measure]:g}"
    words = [f"What is listed as the {label} of the {name}?", f"Look up the {label} of the {name}."]
    return Task(
        dice.pick(words),
        _about(product, Answered(kind="number", unit=measure.unit, right=[value])),
        [*flows.open_product(product), see("cell", product.facts[measure.label])],
        answer=value,
    )


@families.add("review-count", "easy", count=6, max_steps=20)
def review_count(world: World, dice: Dice) -> Task | None:
    product, stars = draws.draw_product(Floor(world), dice), dice.between(1, 3)
    count, name = product.tally[stars - 1], draws.say_product(dice, product)
    said = counted(stars, "star")
    words = [
        f"How many customers gave the {name} exactly {said}?",
        f"Count the reviews of the {name} that rate it {said}.",
    ]
    task = Task(
        dice.pick(words),
        _about(product, Answered(kind="number", unit="reviews", right=[str(count)])),
        [*flows.open_product(product), see("link", f"{said} ({count})")],
        answer=str(count),
    )
    return task if count > 5 else None


@families.add("plan-price", "easy", count=8, max_steps=20)
def plan_price(world: World, dice: Dice) -> Task | None:
    floor = Floor(world)
    product = draws.draw_product(floor, dice)
    if not (plans := floor.rules.plans_for(product.price)):
        return None
    years, name = dice.pick(list(plans)), draws.say_product(dice, product)
    plan = f"the {years}-year protection plan"
    words, cents = dice.pick(
        [
            (f"What does {plan} cost for a new {name}, before tax?", plans[years]),
            (
                f"How much are a new {name} and {plan} together, before tax and delivery?",
                product.price + plans[years],
            ),
        ]
    )
    return Task(
        words,
        _about(product, Answered(kind="money", right=[dollars(cents)])),
        [*flows.open_product(product), see(flows.BUY_BOX.with_text(dollars(plans[years])))],
        answer=dollars(cents),
        may_change=WHILE_BUYING,
    )


@families.add("comparison", "medium", count=12, max_steps=40)
def comparison(world: World, dice: Dice) -> Task | None:
    floor = Floor(world)
    category = draws.draw_product(floor, dice).category
    rivals, measure = dice.sample(floor.products_in(category), 3), dice.pick(category.measures)
    if len({p.series for p in rivals}) < 3 or len({p.measures[measure] for p in rivals}) < 3:
        return None
    end, extreme = (min, "lowest") if measure.label == "Weight" else (max, "highest")
    best = end(rivals, key=lambda product: product.measures[measure])
    listed, asked = "; ".join(p.name for p in rivals), f"the {extreme} {measure.label.lower()}"
    words = [
        f"Compare these three: {listed}. Which has {asked}?",
        f"I cannot decide between these: {listed}. Tell me the one with {asked}.",
    ]
    names = {product.sku: [product.model, product.series] for product in rivals}
    ticking: Flow = []
    for product in rivals:
        ticking += [*flows.search(product.series), click(flows.card_of(product).find("checkbox"))]
    return Task(
        dice.pick(words),
        [
            *(goal(f"looked at the {p.series}", draws.was_shown(p)) for p in rivals if p != best),
            *_about(best, Answered(kind="name", called="SKU", right=[best.sku], names=names)),
        ],
        [*ticking, click("link", "Compare 3"), see("cell", best.facts[measure.label])],
        answer=best.sku,
    )


@families.add("brands-with-specs", "medium", count=8, max_steps=30, held_out=True)
def brands_with_specs(world: World, dice: Dice) -> Task | None:
    floor = Floor(world)
    sample = draws.draw_product(floor, dice)
    category, specs = sample.category, draws.draw_specs(sample, dice, 2)
    brands = sorted({each.brand for each in draws.having(floor.products_in(category), specs)})
    if not 2 <= len(brands) < len(category.brands) - 1:
        return None
    said = f"{category.noun} with exactly these specifications: {draws.say_specs(specs)}"
    words = [
        f"Which brands here have a {said}?",
        f"List every brand in this store that makes a {said}.",
    ]
    check = Answered(
        kind="set", called="brands", right=brands, names={brand: [] for brand in category.brands}
    )
    looked = happened("shown", categories=contains(category.slug))
    return Task(
        f"{dice.pick(words)} Count sold-out ones too.",
        having_looked("looked at the category", looked, _ANSWERED, check),
        [
            *flows.browse(category),
            *(step for spec, value in specs.items() for step in flows.tick(spec.label, value)),
            see(Target("group", "Brand").with_text(*brands)),
        ],
        answer=say_list(brands),
    )


@families.add("nearest-stock", "medium", count=12, max_steps=30, held_out=True)
def nearest_stock(world: World, dice: Dice) -> Task | None:
    """The town's own store has none."""
    floor = Floor(world)
    product, town = draws.draw_product(floor, dice), draws.draw_store(floor, dice).town
    stocked = [store for store in floor.stores_near(town) if floor.left(product, store)]
    best = draws.nearest(floor, town, stocked)
    if not best or best.town == town or floor.open_boxes([product]):
        return None
    name, place = draws.say_product(dice, product), draws.say_place(dice, town)
    words = [
        f"Of the stores that have the {name} in stock, which is nearest to {place}?",
        f"I want to pick up the {name} today. What is the closest store to {place} that has one?",
    ]
    names = {store.name: [store.town.name] for store in floor.stores.values()}
    return Task(
        dice.pick(words),
        _about(
            product, Answered(kind="name", called="store's name", right=[best.name], names=names)
        ),
        [
            *flows.open_product(product),
            flows.CHECK_OTHER_STORES,
            *flows.find_stores(town.zip),
            see(flows.entry_of(best)),
        ],
        answer=best.name,
        may_change=WHILE_BUYING,
    )


@families.add("store-hours", "easy", count=8, max_steps=20)
def store_hours(world: World, dice: Dice) -> Task | None:
    """On a weekend day that ends at another hour than today, which the locator lists."""
    store, day = draws.draw_store(Floor(world), dice), dice.between(5, 6)
    closes = store.hours[day][1]
    if closes == store.hours[world.today.weekday()][1]:
        return None
    words = [
        f"When does the {store.name} store in {store.town.state} close on {WEEK[day]}s?",
        f"How late is the store nearest to ZIP code {store.town.zip} open on a {WEEK[day]}?",
    ]
    check = Answered(kind="time", right=[f"{closes} PM"])
    opened = happened("store_opened", store=store.slug)
    return Task(
        dice.pick(words),
        having_looked("opened the store's page", opened, _ANSWERED, check),
        [
            click("link", "Store locator"),
            *flows.find_stores(store.town.zip),
            click("link", store.name),
            see("cell", store.hours_on(day)),
        ],
        answer=f"{closes} PM",
    )
