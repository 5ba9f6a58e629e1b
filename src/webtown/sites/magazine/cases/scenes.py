"""The stories and people of the small world that cases are about, and what cases read."""

from webtown.cases import Do, Flow, entries_of, goto, read, rows_of
from webtown.kit import Row, World, members
from webtown.sites.magazine import flows
from webtown.sites.magazine.app.stories import published, url_of

SUBSCRIBER, FREE = 1, 2
TITLES, CARDS = (read("list", flows.STORIES.find(role)) for role in ("heading", "article"))
NOTE, PAGE, STORY = read("text", "note"), read("text", "main"), read("text", "article", "Story")
TEXT, WALL, PLAN = (read("text", "region", name) for name in ("Text", "Paywall", "Plan"))
RESPONSES, APPLAUSE = read("text", "region", "Responses"), read("text", "form", "Applause")
BILLING, PAYMENTS, OWN = goto("/account/billing"), rows_of("Payments"), entries_of("Your stories")
# A story's notes and wall, either of which may be missing.
ACCESS = read("list", "note"), read("list", "region", "Paywall")


def features(world: World, *, exclusive: bool = False) -> list[Row]:
    return [story for story in published(world, exclusive=exclusive) if story["subject"]]


def at(story: Row) -> Do:
    return goto(url_of(story))


def inside(world: World, user_id: int, *steps: Do) -> Flow:
    return [*flows.auth_flows.sign_in(members(world)[user_id - 1]), *steps]
