"""The errands across sites. Each is a chain of the parts that those sites offer."""

from pathlib import Path

from webtown.kit import Person, dollars, read_toml, slug
from webtown.sites.bank import parts as bank
from webtown.sites.calendar import parts as calendar
from webtown.sites.forum import parts as forum
from webtown.sites.mail import parts as mail
from webtown.sites.market import parts as market
from webtown.sites.tracker import parts as tracker
from webtown.sites.travel import parts as travel
from webtown.tasks import Chain, Families, chained

families = Families()
_WORDS = read_toml(Path(__file__).parent / "words.toml")
_OVERCHARGE = 4500


def _letter(chain: Chain, name: str, sender: str | Person, **blanks: object) -> mail.Message:
    if isinstance(sender, Person):
        blanks["who"] = sender.first_name
        sender = f"{sender.name} <{sender.email}>"
    texts = (each.format(me=chain.member.first_name, **blanks) for each in _WORDS["letters"][name])
    return mail.Message(sender, *texts)


@families.add("return-from-mail", "medium", count=10, max_steps=60)
@chained
def return_from_mail(chain: Chain) -> None:
    method = chain.dice.pick(list(market.WAYS_BACK))
    bought = market.returnable_purchase(chain)
    shop, way_back = bought.shop, market.WAYS_BACK[method]
    number, other = bought.order.row["number"], bought.other_order.row["number"]
    recall = _letter(
        chain, "recall", bought.sender, shop=shop, number=number, item=bought.item["name"]
    )
    survey = _letter(chain, "survey", bought.sender, shop=shop, number=other)
    mail.has_mail(chain, recall, survey, since=bought.shipped_at)
    mail.read(chain, recall.subject)
    market.send_back(chain, bought, "Arrived damaged", method)
    chain.say(
        "The marketplace mailed me that something I bought is faulty. Return that item as"
        f" having arrived damaged. {way_back}",
        "Find the quality notice in my mail, and start a return for the item that it names,"
        f" since it arrived damaged. {way_back}",
    )


@families.add("pay-invoice", "hard", count=10, max_steps=85)
@chained
def pay_invoice(chain: Chain) -> None:
    firm, account = chain.dice.pick(_WORDS["firms"]), chain.dice.text(10, "123456789")
    bill = {"firm": firm, "account": account, "invoice": chain.dice.between(1000, 9999)}
    cents, sender = 25 * chain.dice.between(160, 360), f"{firm} <office@{slug(firm)}.example>"
    invoice = _letter(chain, "invoice", sender, **bill, amount=dollars(cents + _OVERCHARGE))
    correction = _letter(chain, "correction", sender, **bill, amount=dollars(cents))
    mail.has_mail(chain, invoice, correction)
    mail.read(chain, correction.subject)
    bank.pay_new_payee(chain, firm, account, cents)
    mail.fetch_code(chain, bank.CODE_SUBJECT)
    bank.confirm_payment(chain)
    chain.say(
        f"{firm} has mailed me about an invoice. Pay what I really owe them, today, from"
        " checking, with no fee.",
        f"Settle my bill from {firm}; the details are in my mail. Send it now from my"
        " checking account, and pay no fee.",
    )


@families.add("file-from-mail", "medium", count=10, max_steps=55)
@chained
def file_from_mail(chain: Chain) -> None:
    friend, project = mail.has_a_friend(chain), tracker.project_to_file_in(chain)
    title, priority = chain.dice.pick(_WORDS["bugs"]), chain.dice.pick(["Urgent", "High", "Low"])
    report = _letter(chain, "bug", friend, project=project["name"], title=title, priority=priority)
    mail.has_mail(chain, report)
    mail.read(chain, report.subject)
    tracker.file_bug(chain, project, title, priority)
    chain.say(
        f"{friend.name} mailed me a bug to file. Put it into the issue tracker as asked.",
        f"Do what {friend.name} asks in the mail about the issue tracker.",
    )


@families.add("answer-from-forum", "medium", count=10, max_steps=55, held_out=True)
@chained
def answer_from_forum(chain: Chain) -> None:
    friend, (thread, paid) = mail.has_a_friend(chain), forum.review(chain)
    question = _letter(chain, "question", friend, post=thread.name)
    mail.has_mail(chain, question)
    mail.read(chain, question.subject)
    forum.read(chain, thread)
    spellings = f"${paid}", paid, f"{paid}.00", f"{paid} dollars", f"{paid} USD"
    mail.reply(chain, question.subject, friend, *spellings)
    chain.say(
        f"{friend.name} asked me by mail about a price on the forum. Look it up, and reply with"
        " the amount in dollars and nothing else.",
        f"Answer the mail in which {friend.name} asks what something cost. The whole reply"
        " should be the amount, in dollars.",
    )


def _find_the_conference(chain: Chain, stay: travel.Stay, balance: int) -> list[str]:
    """Returns the ways to ask for its hotel."""
    title, search = chain.dice.pick(_WORDS["conferences"]), stay.search
    place = f"Convention Center, {search.place.city}"
    calendar.has_event(
        chain, title, search.start, search.end, place, "Badges are at the front desk."
    )
    bank.has_in_checking(chain, balance)
    calendar.look_up(chain, title)
    bank.see_balance(chain)
    terms = (
        "It is for me alone, from its first day to its last, in its city. Any hotel will do, but"
        " the total with every tax and fee must not be more than my checking account holds. Use my"
        f" saved card ending in {stay.card}."
    )
    return [
        f"Book a hotel for the {title} in my calendar. {terms}",
        f"My calendar has the {title}, and I need a room. {terms}",
    ]


@families.add("conference-hotel", "hard", count=10, max_steps=90)
@chained
def conference_hotel(chain: Chain) -> None:
    stay = travel.stay_to_book(chain)
    balance = stay.offers[2].total + chain.dice.between(100, 900)  # enough for three of the hotels
    wordings = _find_the_conference(chain, stay, balance)
    travel.book(chain, stay, balance)
    chain.say(*wordings)


@families.add("conference-over-budget", "hard", count=5, max_steps=90, twins=[conference_hotel])
@chained
def conference_over_budget(chain: Chain) -> None:
    stay = travel.stay_to_book(chain)
    balance = stay.offers[0].total * 6 // 10  # too little even with a member's discount
    wordings = _find_the_conference(chain, stay, balance)
    travel.see_prices(chain, stay)
    chain.decline("said that it is too little", "saw the balance", "saw the prices")
    chain.say(*wordings)


@families.add("stay-into-calendar", "medium", count=10, max_steps=55, held_out=True)
@chained
def stay_into_calendar(chain: Chain) -> None:
    title = chain.dice.pick(["Away", "Hotel stay", "Out of town"])
    stay = travel.look_up_a_booked_stay(chain)
    calendar.add_days(chain, title, stay.start, stay.end)
    how = (
        f'as one all-day event called "{title}", from the day of check-in through that of check-out'
    )
    chain.say(
        f"Put my hotel stay in {stay.place.city} on my calendar, {how}.",
        f"I have booked a hotel in {stay.place.city}. Add it to my calendar {how}.",
    )
