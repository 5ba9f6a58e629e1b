"""One way through round-trip.json. The examples follow it where a real agent would ask a model."""

import re

TASK = "examples/round-trip.json"
RESULTS = "/flights?from=SFO&to=JFK&depart=2026-01-15&return=2026-01-22&adults=2"
BUTTONS = ["Select", "Select", "Check out with Basic"]
ANSWER = "I chose the Basic fare."


def next_action(tree: str, steps: int) -> str:
    """In BrowserGym's words, after so many steps."""
    if steps == 0:
        return f"goto('{RESULTS}')"
    if steps > len(BUTTONS):
        return f"send_msg_to_user('{ANSWER}')"
    ref = re.findall(rf'\[(\d+)\] button "{BUTTONS[steps - 1]}', tree)[0]
    return f"click('{ref}')"
