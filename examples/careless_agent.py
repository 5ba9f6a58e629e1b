"""An agent of your own: `webtown run market/add-to-cart --agent examples.careless_agent:Careless`.

It searches for the product that the task names, opens the first result and adds it to the cart,
without a look at color, size or quantity. A real one would ask a model at each step.
"""

import re

from webtown import Decision, Observation
from webtown.browser.actions import Click, Fill, Finish, Press
from webtown.browser.targets import Target
from webtown.browser.tree import parse_tree


class Careless:
    """One is made for each episode, with `--model` and each `--set` as keyword arguments."""

    def __init__(self, result: int = 1) -> None:
        self.result = result
        self.steps = 0

    def act(self, observation: Observation) -> Decision:
        """It may also be `async`, and may return a bare action."""
        page, self.steps = parse_tree(observation.tree), self.steps + 1
        match self.steps:
            case 1:
                name = re.search(r"the ((?:[A-Z0-9&][\w&-]* ?)+)", observation.task)
                box = Target("search").find("combobox", "Search").one_in(page)
                words = name[1] if name else observation.task
                return Decision(Fill(ref=box.ref, text=words), "The capitals look like a name.")
            case 2:
                return Decision(Press(key="Enter"))
            case 3:
                link = Target("article", nth=self.result - 1).find("link").one_in(page)
                return Decision(Click(ref=link.ref), "What comes first is surely right.")
            case 4:
                button = Target("button", "Add to cart").one_in(page)
                return Decision(Click(ref=button.ref), "The defaults will do.")
        return Decision(Finish(), "That was all.")
