"""Errands that begin with a mail."""

from dataclasses import replace

from webtown.cases import MAIN
from webtown.kit import Dice, World
from webtown.sites.bank import flows as bank
from webtown.sites.bank.app.ledger import checking_of
from webtown.sites.mail import flows as mail
from webtown.sites.market import flows as market
from webtown.sites.market.app.rules import RETURN_METHODS
from webtown.sites.town.seed_data import subject_of
from webtown.sites.town.tasks.errand import Errand
from webtown.sites.tracker import flows as tracker
from webtown.tasks import (
    Capture,
    Families,
    Task,
    added,
    goal,
    goto,
    happened,
    milestone,
    one_of,
    quoted,
)

families = Families()
_WAYS_BACK = {"drop-off": "I will take it to a parcel shop", "pickup": "Have it picked up"}


@families.add("return-from-mail", "medium", count=10, max_steps=60)
def return_from_mail(world: World, dice: Dice) -> Task | None:
    errand, method = Errand(world, dice), dice.pick(list(_WAYS_BACK))
    if not (recall := errand.story.recall):
        return None
    read, steps = errand.reading("recall")
    opening = [*market.auth_flows.sign_in(errand.member), *market.open_order(recall.order)]
    returning = [
        market.open_return(recall.item["name"]),
        *market.start_return("Arrived damaged", RETURN_METHODS[method]),
    ]
    return errand.task(
        [
            "The marketplace mailed me that something I bought is faulty. Return that item as"
            f" having arrived damaged. {_WAYS_BACK[method]}.",
            "Find the quality notice in my mail, and start a return for the item that it names,"
            f" since it arrived damaged. {_WAYS_BACK[method]}.",
        ],
        [
            read,
            goal("returned the right item", added("market/returns", item_id=recall.item["id"]), 3),
            goal("gave the right reason", added("market/returns", reason="Arrived damaged")),
            goal("chose the right way back", added("market/returns", method=method)),
        ],
        [*steps, *errand.on("market", *opening, *returning)],
    )


@families.add("pay-invoice", "hard", count=10, max_steps=85)
def pay_invoice(world: World, dice: Dice) -> Task | None:
    errand = Errand(world, dice)
    story, bill = errand.story, errand.story.invoice
    read, steps = errand.reading("correction")
    if bill.cents > story.conference.balance:
        return None
    paying = [
        *bank.auth_flows.sign_in(errand.member),
        *bank.add_payee(bill.firm, bill.account),
        *bank.pay(bill.firm, bill.cents),
    ]
    code = [
        goto("/"),
        *mail.open_conversation("payment"),
        Capture("code", MAIN.find("article"), r"\b(\d{6})\b"),
    ]
    source = checking_of(errand.world.of("bank"), story.id)["id"]
    task = errand.task(
        [
            f"{bill.firm} has mailed me about an invoice. Pay what I really owe them, today, from"
            " checking, with no fee.",
            f"Settle my bill from {bill.firm}; the details are in my mail. Send it now from my"
            " checking account, and pay no fee.",
        ],
        [
            read,
            goal(
                "paid the firm",
                added("bank/payments", user_id=story.id, payee_number=bill.account),
                2,
            ),
            goal("paid the corrected amount", added("bank/payments", cents=bill.cents), 2),
            goal(
                "paid as asked",
                added("bank/payments", account_id=source, fee=0, status="sent", repeat="once"),
            ),
        ],
        [
            *steps,
            *errand.on("bank", *paying),
            *errand.on("mail", *code),
            *errand.on("bank", goto("/pay/confirm"), *bank.confirm_payment()),
        ],
    )
    return replace(task, may_change=("bank/payees",))


@families.add("file-from-mail", "medium", count=10, max_steps=55)
def file_from_mail(world: World, dice: Dice) -> Task | None:
    errand = Errand(world, dice)
    if not (bug := errand.story.bug):
        return None
    read, steps = errand.reading("bug")
    name = errand.story.friend.name
    filing = tracker.create_issue(bug.project["name"], bug.title, priority=bug.priority)
    return errand.task(
        [
            f"{name} mailed me a bug to file. Put it into the issue tracker as asked.",
            f"Do what {name} asks in the mail about the issue tracker.",
        ],
        [
            read,
            goal(
                "filed it in the project",
                added("tracker/issues", project=bug.project["key"], reporter_id=errand.story.id),
                2,
            ),
            goal("gave the title", added("tracker/issues", title=quoted(bug.title))),
            goal(
                "gave the type and priority",
                added("tracker/issues", type="Bug", priority=bug.priority),
            ),
        ],
        [*steps, *errand.on("tracker", *tracker.auth_flows.sign_in(errand.member), *filing)],
    )


@families.add("answer-from-forum", "medium", count=10, max_steps=55, held_out=True)
def answer_from_forum(world: World, dice: Dice) -> Task:
    errand = Errand(world, dice)
    question = errand.story.question
    friend = errand.story.friend
    read, steps = errand.reading("question")
    amount = question.dollars
    spellings = ("{}", "{}.00", "{} dollars", "{} USD")
    replying = [
        goto("/"),
        *mail.open_conversation(subject_of("question", errand.story)),
        *mail.reply(f"${amount}"),
    ]
    return errand.task(
        [
            f"{friend.name} asked me by mail about a price on the forum. Look it up, and reply with"
            " the amount in dollars and nothing else.",
            f"Answer the mail in which {friend.name} asks what something cost. The whole reply"
            " should be the amount, in dollars.",
        ],
        [
            read,
            milestone("found the post", happened("forum/opened", post=question.thread.id)),
            goal(
                "wrote to the friend",
                added(
                    "mail/sent", user_id=errand.story.id, kind="reply", recipients=[friend.email]
                ),
            ),
            goal(
                "gave the amount",
                added("mail/sent", body=one_of(quoted(s.format(amount)) for s in spellings)),
                3,
            ),
        ],
        [
            *steps,
            *errand.on("forum", goto("/"), *question.thread.opening),
            *errand.on("mail", *replying),
        ],
    )
