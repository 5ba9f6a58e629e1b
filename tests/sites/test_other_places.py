"""A trip can be booked between places that are not main ones."""

from dataclasses import replace
from datetime import timedelta

import pytest

from webtown.base.variant import PUBLIC
from webtown.catalog.dataset import written_item
from webtown.catalog.generation import family_named
from webtown.catalog.registry import site_named
from webtown.kit.domains.air.itineraries import Leg
from webtown.kit.domains.air.places import places
from webtown.sites.flights.tasks import draws as flight_draws
from webtown.sites.travel.app.search import Search
from webtown.sites.travel.tasks import draws as travel_draws
from webtown.use.tasks import TaskConfig


def draw_leg(world, dice):
    ends = places("full").named("BRS"), places("full").named("Tbilisi")
    return Leg(*ends, world.today + timedelta(days=dice.between(5, 40)))


def draw_flying(world, dice, trip, party):
    leg, no_airport = draw_leg(world, dice), places("full").named("Sheffield")
    stay = Search(trip, no_airport, leg.day, leg.day + timedelta(days=3), (party,))
    return replace(stay, origin=leg.destination)


@pytest.mark.anyio
@pytest.mark.parametrize(
    ("name", "family"), [("flights", "book-cheapest-nonstop"), ("travel", "book-package")]
)
async def test_a_familys_booking_works_there_too(name, family, attempt, monkeypatch):
    monkeypatch.setattr(flight_draws, "draw_leg", draw_leg)
    monkeypatch.setattr(travel_draws, "draw_flying", draw_flying)
    site = site_named(name)
    draw = family_named(site, family).draw
    with site.application.new_world(PUBLIC) as world:
        tasks = (draw(world, PUBLIC.dice("task", family, 0, attempt)) for attempt in range(1000))
        task = next(filter(None, tasks))
    evaluator = {"type": "GoalEvaluator", "goals": [goal.model_dump() for goal in task.goals]}
    config = TaskConfig(task=task.words, start_url=site.url, evaluator=evaluator)
    explanation = await attempt(written_item("there", config, PUBLIC), task.oracle)
    assert "Tbilisi" in task.words or "TBS" in task.words
    assert explanation.score == 1
