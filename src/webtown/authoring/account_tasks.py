"""Families of errands that any site with the kit's `AuthPages` can offer."""

from webtown.authoring.auth_flows import AuthFlows
from webtown.authoring.errands import draw_member
from webtown.base.dice import Dice
from webtown.browser.steps import Capture, Flow, back, goto
from webtown.browser.targets import Target
from webtown.hosting.host import INBOX
from webtown.kit.domains.accounts import user_with_email
from webtown.kit.domains.people import draw_person
from webtown.kit.world.world import World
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


def registering(auth_flows: AuthFlows) -> Family:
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
            [*auth_flows.register(person), *FETCH_CODE, *auth_flows.confirm()],
        )

    return Family("register", "medium", 8, 40, draw)


def resetting_a_password(auth_flows: AuthFlows) -> Family:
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
            [*auth_flows.ask_for_reset(member.email), *FETCH_CODE, *auth_flows.reset(password)],
        )

    return Family("reset-password", "medium", 6, 35, draw)
