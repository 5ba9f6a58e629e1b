"""Put the members' stories into the mail, the calendar and the bank."""

from collections.abc import Callable, Iterator
from datetime import timedelta

from webtown.kit import Mail, World, dollars, slug
from webtown.sites.bank.app.ledger import set_checking_balance
from webtown.sites.calendar.app.diary import add_event
from webtown.sites.mail.app.delivery import receive_mail
from webtown.sites.market.app.brand import brand_of
from webtown.sites.town.stories import WORDS, Story, stories_of

_OVERCHARGE = 4500


def subject_of(letter: str, story: Story) -> str:
    return str(WORDS["letters"][letter][0].format(invoice=story.invoice.number))


def _letters(world: World, story: Story) -> Iterator[tuple[str, str, dict[str, object]]]:
    """Oldest first: its name in `stories.toml`, its sender, and what fills its blanks."""
    brand, bill, thread = brand_of(world.variant), story.invoice, story.question.thread
    shop = f"{brand.name} <care@{brand.domain}>"
    friend = f"{story.friend.name} <{story.friend.email}>"
    firm = f"{bill.firm} <office@{slug(bill.firm)}.example>"
    payee = {"firm": bill.firm, "account": bill.account}
    yield "invoice", firm, {**payee, "amount": dollars(bill.cents + _OVERCHARGE)}
    if recall := story.recall:
        yield "recall", shop, {"number": recall.order.row["number"], "item": recall.item["name"]}
        yield "survey", shop, {"number": recall.other_order}
    yield "question", friend, {"title": thread.post["title"], "community": thread.community.name}
    yield "correction", firm, {**payee, "amount": dollars(bill.cents)}
    if bug := story.bug:
        report = {"project": bug.project["name"], "priority": bug.priority, "title": bug.title}
        yield "bug", friend, report


def _mail(world: World) -> None:
    for story in stories_of(world.variant):
        usual = {"first_name": story.member.first_name, "invoice": story.invoice.number}
        for place, (letter, sender, blanks) in enumerate(_letters(world, story)):
            text = WORDS["letters"][letter][1].format(**usual, **blanks)
            sent_at = world.now - timedelta(hours=140 - 23 * place)
            receive_mail(
                world, Mail(0, sender, story.member.email, subject_of(letter, story), text, sent_at)
            )


def _calendar(world: World) -> None:
    for story in stories_of(world.variant):
        title, stay = story.conference.title, story.conference.stay
        add_event(
            world, story.id, title, stay.start, stay.end, f"Convention Center, {stay.place.city}"
        )


def _bank(world: World) -> None:
    for story in stories_of(world.variant):
        set_checking_balance(world, story.id, story.conference.balance)


SEED_DATA: dict[str, Callable[[World], None]] = {
    "mail": _mail,
    "calendar": _calendar,
    "bank": _bank,
}
