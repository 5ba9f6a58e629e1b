#!/bin/sh
# An agent that is a command line, and works webtown's browser through `browse`.
#
# webtown run examples/round-trip.json --agent-command "sh examples/browse_agent.sh"
#
# The brief is on standard input. This follows a script where a real agent would ask a model.
set -eu

click() { # the first button whose name starts so
    number=$(browse state | sed -n "s/.*\[\([0-9]*\)\] button \"$1.*/\1/p" | head -n 1)
    browse "click('$number')"
}

browse "goto('/flights?from=SFO&to=JFK&depart=2026-01-15&return=2026-01-22&adults=2')"
click "Select"
click "Select"
click "Check out with Basic"
browse screenshot checkout.png
browse "send_msg_to_user('I chose the Basic fare.')"
