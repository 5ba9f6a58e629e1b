"""In the browser: what is nearly right fails a task, and the explanation says why."""

from dataclasses import replace
from datetime import date

import pytest

from webtown import load_tasks
from webtown.browser.steps import back, goto
from webtown.sites.travel.app.catalogue import hotel_with_id
from webtown.sites.travel.app.offers import Availability
from webtown.sites.travel.app.search import Party, Search
from webtown.sites.travel.flows import reserve

pytestmark = pytest.mark.anyio


def is_age(step):
    return step.verb == "select" and "age" in step.target.name


def with_wrong_age(steps):
    """A year nearer to ten, which neither needs nor frees a bed."""
    first = next(step for step in steps if is_age(step) and int(step.text) > 2)
    age = int(first.text)
    return [
        replace(s, text=str(age + (1 if age <= 10 else -1))) if s is first else s for s in steps
    ]


def missed(explanation):
    return [goal.name for goal in explanation.goals if not goal.met]


def wanted(item):
    """All that its goals ask of the new booking."""
    goals = item.generate_task_config().evaluator["goals"]
    return {key: value for goal in goals for key, value in goal["check"]["where"].items()}


@pytest.fixture
def booking():
    """A task in which a guest books a room for a family."""
    return next(
        item
        for item in load_tasks("travel/book-room")
        if "email" in wanted(item)
        and any(is_age(s) and int(s.text) > 2 for s in item.solution().steps)
    )


async def test_the_wrong_room_type_fails(site, attempt, booking):
    asked = wanted(booking)
    (party,) = asked["guests"]["$any_order"]
    days = map(date.fromisoformat, (asked["starts"], asked["ends"]))
    parties = (Party(party["adults"], tuple(party["children"])),)
    with site.application.new_world() as world:
        hotel = hotel_with_id(world, asked["hotel"])
        offers = Availability(world, Search("stay", hotel.place, *days, parties)).offers(hotel)
    right = [reserve(o)[0] for o in offers if o.room.key == asked["room"]]
    (wrong,) = reserve(
        next(o for o in offers if o.room.key != asked["room"] and o.plan.key == asked["plan"])
    )
    steps = [wrong if step in right else step for step in booking.solution().steps]
    explanation = await attempt(booking, steps)
    assert missed(explanation) == ["booked the right room type"]
    assert "room type" in explanation.stopped


async def test_a_wrong_childs_age_fails(attempt, booking):
    explanation = await attempt(booking, with_wrong_age(booking.solution().steps))
    assert missed(explanation) == ["booked the right children's ages"]
    assert not explanation.success


async def test_a_second_booking_fails(attempt, booking):
    steps = booking.solution().steps
    start = next(n for n, step in enumerate(steps) if "Reserve" in str(step.target))
    explanation = await attempt(booking, [*steps, back(), back(), *steps[start:]])
    assert missed(explanation) == []
    assert not explanation.success
    assert "added the extra row" in explanation.stopped


async def test_rooms_may_be_searched_in_any_order_but_not_with_another_age(attempt):
    (item,) = load_tasks("travel/hotel-search/0")
    asked = wanted(item)
    rooms = [[room["adults"], *room["children"]] for room in asked["guests"]["$any_order"]]
    guests = ",".join("-".join(map(str, room)) for room in reversed(rooms))
    days = f"start={asked['starts']}&end={asked['ends']}"
    reordered = goto(f"/search/stays?to={asked['destination']}&{days}&guests={guests}")
    assert (await attempt(item, [reordered])).success
    explanation = await attempt(item, with_wrong_age(item.solution().steps))
    assert missed(explanation) == ["searched with the right children's ages"]
