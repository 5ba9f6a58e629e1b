"""Families of errands that any site with the kit's `Entrance` can offer."""

from webtown.browser.steps import Capture, Flow, back, goto
from webtown.browser.targets import Target
from webtown.hosting.host import INBOX
from webtown.kit.accounts import user_with_email
from webtown.kit.dice import Dice
from webtown.kit.people import draw_person
from webtown.kit.world import World
from webtown.sites.standard.doorway import Doorway
from webtown.sites.standard.errands import draw_member
from webtown.use.checks import added, changed
from webtown.use.goals import goal
from webtown.use.patterns import hash_of
from webtown.use.tasks import Family, Task

_MAILBOX = f"The mailbox is at http://{INBOX}/."
FETCH_CODE: Flow = [
    goto(f"http://{INBOX}/"),
    Capture("code", Target("article"), r"\b(\d{6})\b"),
    back(),
]


def registering(doorway: Doorway) -> Family:
    def draw(world: World, dice: Dice) -> Task | None:
        person = draw_person(dice, world.today)
        if user_with_email(world, person.email):
            return None
        words = [
            f"Create an account for {person.name} with the email {person.email} and the password"
            f" {person.password}, and confirm it.",
            f"I am {person.name}. Sign me up ({person.email}, password {person.password}) and"
            " finish the email confirmation.",
        ]
        account = added(
            "users",
            email=person.email,
            first_name=person.first_name,
            last_name=person.last_name,
            password_hash=hash_of(person.password),
        )
        return Task(
            f"{dice.pick(words)} {_MAILBOX}",
            [
                goal("created the account", account),
                goal("confirmed the email", added("users", email=person.email, confirmed=1)),
            ],
            [*doorway.register(person), *FETCH_CODE, *doorway.confirm()],
        )

    return Family("register", "medium", 8, 40, draw)


def resetting_a_password(doorway: Doorway) -> Family:
    def draw(world: World, dice: Dice) -> Task | None:
        user_id, member = draw_member(world, dice)
        password = draw_person(dice, world.today).password
        words = [
            f"I forgot the password of my account, {member.email}. Reset it to {password}.",
            f"I am locked out of {member.email}. Get a new password set: {password}.",
        ]
        renewed = changed("users", user_id, password_hash=hash_of(password))
        return Task(
            f"{dice.pick(words)} {_MAILBOX}",
            [goal("set the new password", renewed)],
            [*doorway.ask_for_reset(member.email), *FETCH_CODE, *doorway.reset(password)],
        )

    return Family("reset-password", "medium", 6, 35, draw)
