"""Where members live, and the cards that they keep with a shop."""

from collections.abc import Mapping

from webtown.kit.domains import payments
from webtown.kit.domains.addresses import Address, Town, draw_address, towns
from webtown.kit.domains.members import members
from webtown.kit.domains.people import Person
from webtown.kit.web.visit import Visit
from webtown.kit.world.world import World


def home_town(world: World, member: Person) -> Town:
    """Members take turns among the areas, so that even two of them pay different taxes."""
    areas = list(dict.fromkeys(town.area for town in towns(world.size)))
    area = areas[members(world).index(member) % len(areas)]
    near = [town for town in towns(world.size) if town.area == area]
    return world.variant.dice("home town", member.email).pick(near)


def home_address(world: World, member: Person) -> Address:
    dice = world.variant.dice("home", member.email)
    return draw_address(dice, member.name, home_town(world, member))


def keep_cards(world: World, user_id: int, member: Person) -> None:
    """Two of the test cards."""
    dice = world.variant.dice("cards", member.email)
    for number in dice.sample(payments.GOOD_CARDS, 2):
        expiry = f"{dice.between(1, 12):02}/{dice.between(27, 30)}"
        world.insert(
            "cards", user_id=user_id, holder=member.name, ending=number[-4:], expiry=expiry
        )


def card_to_charge(visit: Visit, says: Mapping[str, str]) -> str:
    """The last digits of the member's card whose id is in `saved_card`, or else of a typed one.

    If `says` has a message for `saved_card`, that refuses a saved card that has expired.
    """
    form, today = visit.form, visit.world.today
    if not form.get("saved_card").isdigit():
        return payments.read_card(form, today, says)["ending"]
    card = visit.owned("cards", form.get("saved_card"))
    if "saved_card" in says:
        form.require("saved_card", payments.is_unexpired(card["expiry"], today), says["saved_card"])
    return str(card["ending"])
