"""Operations outside a mailbox: requests to the support team, and leaving the demo."""

from webtown.cases import ERRORS, TOAST, Capture, Operations, Turn, click, goto
from webtown.sites.mail import flows
from webtown.sites.mail.app.content import data
from webtown.sites.mail.app.mailbox import Mailbox
from webtown.sites.mail.app.pages.support import LONGEST, SHORTEST
from webtown.sites.mail.cases.scenes import REQUEST
from webtown.sites.mail.cases.walks.turns import DEMO, NOTICE, Steps, in_a_mailbox

operations = Operations()
_ASKED = "asked"  # in a walk's memory: the name of each captured reference, and its address


@operations.add("ask-support", by="anyone")
def ask_support(turn: Turn) -> Steps:
    person, asked = turn.person, turn.memory.setdefault(_ASKED, {})
    length, topic = turn.number(SHORTEST, LONGEST), turn.dice.pick(data("product")["topics"])
    message = ("Please help. " * length)[: length - 1] + "!"
    _, *asking = flows.ask_support(person.name, person.email, topic, message)
    yield goto("/support")
    if SHORTEST <= length <= LONGEST:
        name = f"reference{len(asked)}"
        yield from turn.send(asking, Capture(name, NOTICE, r"(T-\d+)"), REQUEST)
        asked[name] = person.email
    else:
        yield from (*asking, ERRORS)


@operations.add("look-up-request", weight=3, by="anyone")
def look_up_request(turn: Turn) -> Steps:
    if asked := turn.memory.get(_ASKED):
        name = turn.dice.pick([*asked])
        fields = {"Reference": f"{{{name}}}", "Email": turn.either(asked[name], "eve@example.com")}
        yield from (goto("/support/request"), *flows.fill_in(fields), click("button", "Look it up"))
        yield REQUEST if turn.sees(REQUEST.target) else ERRORS


@operations.add("leave-demo", by="guest")
@in_a_mailbox
def leave_demo(turn: Turn, box: Mailbox) -> Steps:
    yield from (goto("/folder/inbox"), click("button", "Leave the demo"), TOAST)
    del turn.memory[DEMO]
