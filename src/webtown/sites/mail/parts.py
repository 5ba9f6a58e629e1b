"""What the webmail offers to tasks that are chains of parts."""

from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import NamedTuple

from webtown.cases import MAIN
from webtown.kit import Mail, Person, World, blend_in, draw_person, user_with_email
from webtown.sites.mail import flows
from webtown.sites.mail.app.application import application
from webtown.sites.mail.app.content import data
from webtown.sites.mail.app.delivery import receive_mail
from webtown.sites.mail.app.mailbox import Mailbox
from webtown.sites.mail.app.seed import address_at, draw_arrival
from webtown.tasks import (
    Capture,
    Part,
    Scene,
    added,
    goal,
    happened,
    milestone,
    one_of,
    part,
    quoted,
)

_RECENT = 100  # for `draw_arrival`: about a week


class Message(NamedTuple):
    sender: str  # such as `Ann Lee <ann.lee@postbox.example>`
    subject: str
    text: str


@part(application)
def has_a_friend(scene: Scene) -> Part[Person] | None:
    """Someone new among the member's contacts."""
    friend = draw_person(scene.dice, scene.world.today)
    host = scene.dice.branch("host").pick(data("words")["hosts"])
    friend, user_id = replace(friend, email=address_at(friend, host)), scene.user_id
    if scene.world.find("contacts", user_id=user_id, name=friend.name):
        return None

    def setup(world: World) -> None:
        box = Mailbox(world, user_id)
        ids = [each["id"] for each in box.all("contacts")]
        row = box.add(
            "contacts", name=friend.name, email=friend.email, phone=friend.phone, company=""
        )
        blend_in(world, "contacts", row, range(min(ids), ids[len(ids) // 2]))  # friends come first

    return Part(friend, setup=setup)


@part(application)
def has_mail(scene: Scene, *messages: Message, since: datetime | None = None) -> Part[None]:
    """They came in this order, in the last week or so."""
    return Part(setup=partial(_plant, scene.member, messages, since))


@part(application)
def read(scene: Scene, subject: str) -> Part[None]:
    opened = happened("opened", mailbox=scene.member.email, subject=subject)
    return Part(
        words=f'Read the mail "{subject}".',
        goals=[milestone("read the mail", opened)],
        oracle=[*scene.arrive(flows.auth_flows), *flows.open_conversation(subject)],
    )


@part(application)
def reply(scene: Scene, subject: str, to: Person, text: str, *as_good: str) -> Part[None]:
    sent = added("sent", user_id=scene.user_id, kind="reply", recipients=[to.email])
    saying = added("sent", body=one_of(map(quoted, (text, *as_good))))
    return Part(
        words=f'Reply to the mail "{subject}" with "{text}".',
        goals=[goal("replied to the sender", sent), goal("gave the right reply", saying, 3)],
        oracle=[
            *scene.arrive(flows.auth_flows),
            *flows.open_conversation(subject),
            *flows.reply(text),
        ],
    )


@part(application)
def fetch_code(scene: Scene, subject: str) -> Part[None]:
    """The oracle keeps, as `{code}`, the six digits that another site has just mailed."""
    code = Capture("code", MAIN.find("article"), r"\b(\d{6})\b")
    return Part(oracle=[*scene.arrive(flows.auth_flows), *flows.open_conversation(subject), code])


def _plant(
    member: Person, messages: tuple[Message, ...], since: datetime | None, world: World
) -> None:
    """Each is read or unread, and has its time of day and its id, as the others do."""
    user, dice = user_with_email(world, member.email), world.dice("planted mail")
    assert user
    times = (draw_arrival(dice, world.now, _RECENT) for _ in range(1000))
    possible = list(dict.fromkeys(each for each in times if not since or each > since))
    ids = [each["id"] for each in world.all("_threads", owner=user["id"])]
    for message, sent_at in zip(messages, sorted(possible[: len(messages)]), strict=True):
        receive_mail(world, Mail(0, message.sender, member.email, *message[1:], sent_at))
        thread_id = world.all("_threads", owner=user["id"])[-1]["id"]
        world.update("_threads", thread_id, unread=dice.chance(55))
        blend_in(world, "_threads", thread_id, range(min(ids), max(ids)))
