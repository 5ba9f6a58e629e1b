"""Agents as users write them. They are scripts, and no model stands behind their calls."""

import time

from webtown import Decision, ModelCall
from webtown.browser.actions import Fill, Finish, Goto
from webtown.browser.targets import Target
from webtown.browser.tree import parse_tree

RESULTS = "/flights?from=SFO&to=JFK&depart=2026-01-15&return=2026-01-22&adults=2"
HOSTILE = '=HYPERLINK("x") </script><img src=x onerror=document.title="run">\x1b[2J\n::error::]]>'


class Searcher:
    def __init__(self, model="script", price=0.25):
        self.call = ModelCall(model, 100, 7, price, "a prompt", "a reply")

    async def act(self, observation):
        action = Finish() if "SFO" in observation.url else Goto(url=RESULTS)
        return Decision(action, "Because.", [self.call])


class Wanderer:
    def __init__(self):
        away = [Goto(url=f"http://news.localhost/{page}") for page in range(3)]
        self.actions = iter([*away, Goto(url=f"http://flights.localhost{RESULTS}"), Finish()])

    def act(self, observation):
        return next(self.actions)


class Hostile:
    def __init__(self):
        self.steps = 0

    def act(self, observation):
        self.steps += 1
        if self.steps == 1:
            field = Target("combobox", "From").one_in(parse_tree(observation.tree))
            return Decision(Fill(ref=field.ref, text=HOSTILE), HOSTILE)
        if self.steps == 2:
            return {"type": "goto", "url": RESULTS}
        if self.steps == 3:
            return Decision("zoom(0, 0, 320, 180)", "Closer.")
        raise RuntimeError(HOSTILE)


class Misbehaving:
    def __init__(self, how):
        self.how = how

    def act(self, observation):
        if "SFO" not in observation.url:
            return Goto(url=RESULTS)
        if self.how == "hangs":
            time.sleep(600)
        raise SystemExit(3)


class Witness:
    """Answers with the parts that its observation has."""

    def act(self, observation):
        if "SFO" not in observation.url:
            return Goto(url=RESULTS)
        shown = {"tree": observation.tree, "screenshot": observation.screenshot}
        return Finish(answer=" ".join(name for name, part in shown.items() if part))
