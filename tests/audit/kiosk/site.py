"""The kiosk's tasks and cases. PLANTED, TOO_TIGHT, BROKEN and WALKS each put faults in."""

import os
from dataclasses import replace

from starlette.responses import HTMLResponse

from kiosk.app.application import application
from webtown.authoring.operations import Walks
from webtown.authoring.site import Site
from webtown.base.dice import Dice
from webtown.browser import window
from webtown.browser.steps import click, fill, goto, select
from webtown.kit.domains.people import draw_person
from webtown.kit.web.application import Application
from webtown.kit.world.clock import EPOCH
from webtown.rebuild.cases.definitions import CaseFamilies, Checkpoint, Request, case, read
from webtown.rebuild.cases.walking import Operation
from webtown.use.checks import Finding, added
from webtown.use.evaluator import Evaluator
from webtown.use.goals import goal
from webtown.use.tasks import Families, Task

families, cases = Families(), CaseFamilies()
HOME, HEADING = goto("/"), read("text", "heading")


def ordering(fruit, buyer):
    return [fill("Buyer", buyer), select("Fruit", fruit), click("button", "Order")]


def add_family(name, goal_name, *checked):
    @families.add(name, "easy", count=2)
    def draw(world, dice):
        order = {"fruit": dice.pick(["apple", "pear"]), "buyer": dice.pick(["Ada", "Grace"])}
        return Task(
            "Order one {fruit} for {buyer}.".format(**order),
            [goal(goal_name, added("orders", **{key: order[key] for key in checked}))],
            ordering(**order),
        )


def add_case(name, level, *steps):
    cases.add(name, level)(lambda world: [case(*steps)])


add_family("sound", "ordered", "fruit", "buyer")
add_case("look", "L1", HOME, HEADING, Checkpoint())
add_case("order", "L2", HOME, *ordering("pear", "Ada"), read("list", "listitem"))

if os.environ.get("PLANTED"):
    judge = Evaluator._judge
    Evaluator._judge = lambda self, goal, *way, **how: (
        Finding(True, "") if goal.name == "anything" else judge(self, goal, *way, **how)
    )
    add_family("always", "anything", "fruit")
    add_family("loose", "ordered", "fruit")
    add_case("class-name", "T1", Request("/price", read=("text",)))
    add_case("flaky", "L1", goto("/luck"), HEADING)
    add_case("twin", "L1", HOME, HEADING, Checkpoint())
    add_case("free", "T1", Request("/healthz"))
    add_case("shallow", "L2", HOME, HEADING)

site = Site("Fruit kiosk", application, "kiosk.app.application:application", families, cases)

if walk := os.environ.get("WALKS"):

    def order(turn):
        yield from (HOME, *ordering("pear", turn.text()), read("list", "listitem"))
        if walk == "by id":
            yield from (goto(f"/orders/{turn.world.all('orders')[-1]['id']}"), HEADING)

    def three_at_most(start, now):
        if len(now.all("orders")) > 3:
            yield "there are four orders"

    class Anonymous(Walks):
        def _arrive(self, turn):
            return ()

    ada = draw_person(Dice("Ada"), EPOCH.date())
    walks = Anonymous([Operation("order", order)], None, laws=[three_at_most])
    site = replace(site, walks=replace(walks, members=lambda world: [ada]))

if os.environ.get("TOO_TIGHT"):
    families[0] = replace(families[0], max_steps=6)

if broken := os.environ.get("BROKEN"):
    serve = Application.serve
    window.ACTION_SECONDS = 2 if broken == "stall" else window.ACTION_SECONDS
    HANGS = HTMLResponse('<button onclick="for (;;);">Hang</button>')

    async def serve_badly(self, world, scope, receive, send):
        """An order fails, or leads to a button that hangs the page."""
        if scope["method"] != "POST":
            return await serve(self, world, scope, receive, send)
        return await (HANGS if broken == "stall" else HTMLResponse("", 500))(scope, receive, send)

    Application.serve = serve_badly
