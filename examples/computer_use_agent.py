"""Coordinates, as Anthropic's and OpenAI's computer-use tools give them.

webtown run examples/round-trip.json --agent examples.computer_use_agent:Pointer --set tool=openai

`tool` is anthropic, openai, or browser for Anthropic's browser toolset.

A real agent sends `observation.screenshot` to its model and returns the tool call as it comes. This
one finds its way by the elements' boxes.
"""

import re

from examples.route import next_action
from webtown import Observation, Senses


def browser_call(name: str, target: dict[str, object]) -> dict[str, object]:
    block = {"type": "tool_use", "toolset_name": "browser", "name": name}
    return block | {"input": {"target": target}}


class Pointer:
    senses = Senses(boxes=True)

    def __init__(self, tool: str = "anthropic") -> None:
        self.tool = tool
        self.done = 0

    def act(self, observation: Observation) -> object:
        action = next_action(observation.tree, self.done)
        if not (click := re.fullmatch(r"click\('(\d+)'\)", action)):
            self.done += 1
            return action  # the route's address and its answer are not clicks
        boxes = {ref: box for ref, *box in observation.boxes}
        if int(click[1]) not in boxes:
            if self.tool == "browser":
                return browser_call("scroll_to", {"type": "ref", "ref": f"ref_{click[1]}"})
            if self.tool == "anthropic":
                return {"action": "scroll", "scroll_direction": "down", "scroll_amount": 3}
            return {"type": "scroll", "x": 640, "y": 360, "scroll_x": 0, "scroll_y": 300}
        self.done += 1
        left, top, width, height = boxes[int(click[1])]
        x, y = left + width // 2, top + height // 2
        if self.tool == "browser":
            return browser_call("left_click", {"type": "coordinate", "x": x, "y": y})
        if self.tool == "anthropic":
            return {"action": "left_click", "coordinate": [x, y]}
        return {"type": "click", "button": "left", "x": x, "y": y}
