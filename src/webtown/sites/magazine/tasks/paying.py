"""Errands about subscriptions and newsletters."""

from webtown.kit import GOOD_CARDS, Dice, World
from webtown.sites.magazine import flows
from webtown.sites.magazine.app.rules import LETTERS, PLANS, REASONS
from webtown.sites.magazine.tasks.draws import draw_reader
from webtown.tasks import Families, Removed, Task, added, changed, goal, say_card

families = Families()


@families.add("subscribe", "medium", count=10, max_steps=40)
def subscribe(world: World, dice: Dice) -> Task:
    me = draw_reader(world, dice, pays=False)
    plan = dice.pick(list(PLANS))
    card = dice.pick(GOOD_CARDS)
    return me.task(
        [
            f"Buy me the {plan} subscription with {say_card(card)}, which is in my name.",
            f"I keep running out of free stories. Put me on the {plan} plan, and charge"
            f" {say_card(card)} in my name.",
        ],
        [
            goal(
                "took the plan",
                added("subscriptions", user_id=me.id, plan=plan, status="active"),
                2,
            ),
            goal(
                "paid with the card", added("payments", user_id=me.id, plan=plan, ending=card[-4:])
            ),
        ],
        flows.subscribe(plan, me.person.name, card),
    )


@families.add("cancel", "medium", count=8, max_steps=30)
def cancel(world: World, dice: Dice) -> Task:
    me, reason = draw_reader(world, dice, pays=True), dice.pick(REASONS)
    (held,) = world.all("subscriptions", user_id=me.id)
    return me.task(
        [
            f"Stop my subscription from renewing. If they ask why: {reason.lower()}.",
            f"I do not want to be charged again, so cancel. My reason: {reason.lower()}.",
        ],
        [
            goal("cancelled", changed("subscriptions", held["id"], status="cancelled"), 2),
            goal("gave the reason", changed("subscriptions", held["id"], reason=reason)),
        ],
        [*flows.billing(), *flows.cancel(reason)],
    )


@families.add("swap-newsletter", "easy", count=8, max_steps=35)
def swap_newsletter(world: World, dice: Dice) -> Task:
    me = draw_reader(world, dice)
    had = {row["letter"]: row["id"] for row in world.all("mailings", email=me.person.email)}
    old, new = dice.pick(sorted(had)), dice.pick([each for each in LETTERS if each not in had])
    return me.task(
        [
            f"Have the {new} newsletter sent to me in place of {old}.",
            f"Take me off the {old} mailing and put me on {new}. Leave any other as it is.",
        ],
        [
            goal("stopped the one", Removed(table="mailings", id=had[old])),
            goal("started the other", added("mailings", email=me.person.email, letter=new)),
        ],
        [*flows.go("More", "Newsletters"), *flows.ask_for_letters("", old, new)],
    )
