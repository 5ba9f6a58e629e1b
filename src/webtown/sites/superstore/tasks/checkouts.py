"""Errands that end in a new order, or in finding that it cannot be placed."""

from dataclasses import replace
from datetime import date

from webtown.kit import Dice, Orders, World, long_day, short_day
from webtown.sites.superstore import flows
from webtown.sites.superstore.app.basket import backups, picks_from
from webtown.sites.superstore.app.pricing import BEST_MATCH, NO_SUBSTITUTE, Pick, shortfall
from webtown.sites.superstore.app.regulars import staples
from webtown.sites.superstore.app.rules import METHODS, rules_of
from webtown.sites.superstore.app.stores import slots, stores
from webtown.sites.superstore.tasks import draws
from webtown.sites.superstore.tasks.draws import say_pick, say_picks, say_product, wanted
from webtown.sites.superstore.tasks.purchase import (
    Purchase,
    draw_purchase,
    draw_shopper,
    member_shopper,
)
from webtown.tasks import (
    Declined,
    Families,
    Task,
    added,
    click,
    draw_member,
    fill,
    goal,
    happened,
    having_looked,
    one_of,
    see,
)

families = Families()


def _ask_to_order(dice: Dice, picks: list[Pick], purchase: Purchase) -> list[str]:
    what, how = say_picks(picks), purchase.say(dice)
    return [
        f"Order {what} for {how}.",
        f"I need {what}. Book {how}, and place the order.",
        f"Buy {what}, and nothing else. I want {how}.",
    ]


def _plain_order(world: World, dice: Dice, method: str) -> Task:
    purchase = draw_purchase(world, dice, draw_shopper(world, dice), method)
    picks = draws.enough_for(world, dice, method, dice.between(1, 2))
    goals, steps = purchase.goals([*map(wanted, picks)]), purchase.steps(flows.shop_for(picks))
    return purchase.task(dice, _ask_to_order(dice, picks, purchase), goals, steps)


@families.add("checkout", "medium", count=10, max_steps=90)
def checkout(world: World, dice: Dice) -> Task:
    return _plain_order(world, dice, "delivery")


@families.add("store-pickup", "medium", count=12, max_steps=75)
def store_pickup(world: World, dice: Dice) -> Task:
    return _plain_order(world, dice, "pickup")


@families.add("full-slot", "medium", count=8, max_steps=75, twins=[store_pickup])
def full_slot(world: World, dice: Dice) -> Task | None:
    store = draws.any_store(world, dice)
    slot = dice.pick(slots(world, store, "pickup"))
    if slot.places:
        return None
    purchase = Purchase(draw_shopper(world, dice), slot)
    picks = draws.enough_for(world, dice, "pickup", dice.between(1, 2))
    looked = happened("slots", store=store.key, method="pickup")
    return purchase.task(
        dice,
        _ask_to_order(dice, picks, purchase),
        having_looked("saw the store's times", looked, "said so", Declined()),
        [
            click("link", "See open times"),
            *flows.choose_store(store),
            click("tab", short_day(slot.day)),
            see("button", slot.window),
        ],
    )


@families.add("delivery-instruction", "medium", count=10, max_steps=85)
def delivery_instruction(world: World, dice: Dice) -> Task:
    purchase = draw_purchase(world, dice, draw_shopper(world, dice), "delivery")
    picks = draws.enough_for(world, dice, "delivery", 1)
    note, typed = draws.instructions(dice)
    asked = dice.pick(_ask_to_order(dice, picks, purchase))
    # They can still be edited once the order is placed.
    has_them = added("orders", amendable=True, instructions=typed)
    instructed = goal("the right instructions on the order", has_them, 3)
    return purchase.task(
        dice,
        [
            f'{asked} Give the driver exactly these instructions: "{note}".',
            f'{asked} The delivery instructions should read "{note}".',
        ],
        [*purchase.goals([*map(wanted, picks)]), instructed],
        purchase.steps(flows.shop_for(picks), paying=[fill("Delivery instructions", note)]),
    )


@families.add("earliest-slot", "hard", count=8, max_steps=65, held_out=True)
def earliest_slot(world: World, dice: Dice) -> Task | None:
    town = draws.any_store(world, dice).town
    local = [store for store in stores(world).values() if store.town == town]
    firsts = [next(s for s in slots(world, store, "pickup") if s.places) for store in local]
    best = min(firsts, key=lambda slot: (slot.day, slot.hour))
    winners = [slot.store.key for slot in firsts if (slot.day, slot.hour) == (best.day, best.hour)]
    if len(local) < 2 or (local[0].key in winners and dice.chance(70)):
        return None
    purchase = Purchase(draw_shopper(world, dice), best)
    picks = draws.enough_for(world, dice, "pickup", 1)
    where = f"{town.name}, {town.state}"
    return purchase.task(
        dice,
        [
            f"Order {say_picks(picks)} for the earliest pickup time open at any store in {where}.",
            f"I need {say_picks(picks)} as soon as I can collect it in {where} itself. Either of"
            " the stores there will do: book the first pickup time that is free.",
        ],
        purchase.goals([*map(wanted, picks)], store=one_of(winners)),
        purchase.steps(flows.shop_for(picks)),
    )


def _with_substitutions(world: World, dice: Dice, picks: list[Pick], method: str) -> Task | None:
    backed, strict, *rest = dice.shuffled(picks)
    offered = backups(world, backed.product)
    if len(offered) < 3 or shortfall(rules_of(world.variant), picks, method):
        return None
    backup = dice.pick(offered[1:])
    purchase = draw_purchase(world, dice, draw_shopper(world, dice), method)
    asked = dice.pick(_ask_to_order(dice, picks, purchase))
    first, second = (pick.product.name.lower() for pick in (backed, strict))
    lines = [
        wanted(backed, substitute=backup.sku),
        wanted(strict, substitute=NO_SUBSTITUTE),
        *(wanted(pick, substitute=BEST_MATCH) for pick in rest),
    ]
    substituting = [
        *flows.choose_backup(backed.product, backup),
        *flows.refuse_substitute(strict.product),
    ]
    return purchase.task(
        dice,
        [
            f"{asked} Set {say_product(backup)} as the backup for the {first}, allow no substitute"
            f" for the {second}, and leave anything else on best match.",
            f"{asked} Should they run out of the {first}, I want {say_product(backup)} instead; of"
            f" the {second}, nothing instead; of anything else, the best match.",
        ],
        purchase.goals(lines),
        purchase.steps(flows.shop_for(picks), substituting),
    )


@families.add("substitutions", "hard", count=8, max_steps=95)
def substitutions(world: World, dice: Dice) -> Task | None:
    picks = draws.enough_for(world, dice, "pickup", 3)
    return _with_substitutions(world, dice, picks, "pickup")


@families.add("weekly-shop", "hard", count=5, max_steps=145)
def weekly_shop(world: World, dice: Dice) -> Task | None:
    return _with_substitutions(world, dice, draws.with_weights(world, dice, 6), "delivery")


@families.add("reorder", "hard", count=8, max_steps=60)
def reorder(world: World, dice: Dice) -> Task | None:
    user_id, member = draws.member_with_empty_cart(world, dice)
    order, method = dice.pick(Orders(world).of_member(user_id)[2:]), dice.pick(METHODS)
    dropped, resized, *kept = dice.shuffled(picks_from(world, Orders(world).items_of(order)))
    resized = replace(resized, quantity=resized.quantity + dice.between(1, 3))
    picks = [resized, *kept]
    if shortfall(rules_of(world.variant), picks, method):
        return None
    if not all(pick.product.supply for pick in (dropped, *picks)):
        return None
    purchase = draw_purchase(world, dice, member_shopper(world, dice, user_id, member), method)
    placed = long_day(date.fromisoformat(order["placed_on"]))
    spare = dropped.product.name.lower()
    shopping = [
        *flows.open_order(order),
        click("button", "Add all to cart"),
        *flows.take_out(dropped.product),
        *flows.set_quantity(resized),
    ]
    return purchase.task(
        dice,
        [
            f"Repeat the order that I placed on {placed}, without the {spare} and with"
            f" {say_pick(resized)} in place of last time's amount. Book {purchase.say(dice)}.",
            f"I want the same groceries as I ordered on {placed}, for {purchase.say(dice)}. Two"
            f" changes: drop the {spare}, and make it {say_pick(resized)} in all.",
        ],
        purchase.goals([*map(wanted, picks)]),
        purchase.steps(shopping),
    )


@families.add("reach-minimum", "hard", count=8, max_steps=60, held_out=True)
def reach_minimum(world: World, dice: Dice) -> Task | None:
    user_id, member = draw_member(world, dice)
    held = picks_from(world, world.all("cart_items", user_id=user_id))
    filler, rules = dice.pick(staples(world)), rules_of(world.variant)
    if not held or not filler.amount or filler.goods in [pick.product.goods for pick in held]:
        return None
    tries = (Pick(filler, count) for count in range(1, rules.most_units + 1))
    extra = next((pick for pick in tries if not shortfall(rules, [*held, pick], "delivery")), None)
    if not extra or extra.quantity < 3:
        return None
    purchase = draw_purchase(world, dice, member_shopper(world, dice, user_id, member), "delivery")
    return purchase.task(
        dice,
        [
            f"My cart is below the delivery minimum. Keep what is in it, add the fewest"
            f" {say_product(filler)} that reach it, and order it all for {purchase.say(dice)}.",
            f"Order what is in my cart for {purchase.say(dice)}. Top it up with just enough"
            f" {say_product(filler)} to qualify for delivery, and not one more.",
        ],
        purchase.goals([*map(wanted, [*held, extra])]),
        purchase.steps(flows.shop_for([extra])),
    )
