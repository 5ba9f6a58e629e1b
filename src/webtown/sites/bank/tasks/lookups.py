"""Questions about a member's money."""

from webtown.kit import Dice, World
from webtown.sites.bank import flows
from webtown.sites.bank.app import ledger
from webtown.sites.bank.app.customers import CARD, CHECKING, HOLIDAY, SAVINGS
from webtown.sites.bank.app.statements import statement_of
from webtown.sites.bank.tasks.customer import draw_customer
from webtown.tasks import Families, Task, click, goal, goto, happened

families = Families()


@families.add("balance", "easy", count=6, max_steps=20)
def balance(world: World, dice: Dice) -> Task:
    me, (one, other) = draw_customer(world, dice), dice.sample([CHECKING, SAVINGS, HOLIDAY], 2)
    words = [
        f"How much do I have in {one} and {other} together?",
        f"Add up what is in my {one} and my {other} right now.",
    ]
    cents = me.accounts[one]["balance"] + me.accounts[other]["balance"]
    return me.question(words, "accounts", cents, [])


@families.add("merchant-total", "medium", count=10, max_steps=30)
def merchant_total(world: World, dice: Dice) -> Task | None:
    me, name = draw_customer(world, dice), dice.pick([CHECKING, CARD])
    history = ledger.history_of(world, me.accounts[name]["id"])
    chosen = dice.pick([entry for entry in history if ledger.is_purchase(entry)])
    shop, month = chosen["name"], chosen["day"][:7]
    amounts = [e["cents"] for e in history if e["name"].endswith(shop) and e["day"][:7] == month]
    if len(amounts) < 2 or sum(amounts) >= 0:
        return None
    when = ledger.month_name(month)
    words = [
        f"How much was charged to my {name} by {shop} in {when}, less any refunds?",
        f"Total everything that {shop} took from my {name} during {when}, net of refunds.",
    ]
    steps = [*flows.open_account(name), *flows.narrow({"Search transactions": shop})]
    return me.question(words, "activity", -sum(amounts), steps)


@families.add("category-spending", "easy", count=8, max_steps=25)
def category_spending(world: World, dice: Dice) -> Task:
    me = draw_customer(world, dice)
    month = dice.pick(ledger.closed_months(world, me.id))
    category, cents = dice.pick(list(ledger.spending_of(world, me.id, month).items()))
    when, kind = ledger.month_name(month), category.lower()
    words = [
        f"Over all my accounts and after refunds, what did I spend on {kind} in {when}?",
        f"For my budget: how much of my spending in {when} does the bank put under {kind}?"
        " Count every account, net of refunds.",
    ]
    return me.question(words, "activity", cents, [goto("/spending"), click("link", when)])


@families.add("month-end", "medium", count=8, max_steps=25, held_out=True)
def month_end(world: World, dice: Dice) -> Task:
    me, name = draw_customer(world, dice), dice.pick([CHECKING, SAVINGS, HOLIDAY])
    month = dice.pick(ledger.closed_months(world, me.id)[1:])
    when = ledger.month_name(month)
    words = [
        f"What was in my {name} at the very end of {when}?",
        f"A lender wants to know the balance that my {name} finished {when} with. What was it?",
    ]
    closing = statement_of(world, me.accounts[name], month).closing
    return me.question(words, "activity", closing, flows.open_statement(name, month))


@families.add("download-statement", "easy", count=6, max_steps=25)
def download_statement(world: World, dice: Dice) -> Task:
    me = draw_customer(world, dice)
    name, month = dice.pick(list(me.accounts)), dice.pick(ledger.closed_months(world, me.id))
    kind, when = dice.pick(["CSV", "PDF"]), ledger.month_name(month)
    words = [
        f"Save a {kind} copy of the {when} statement for my {name}.",
        f"My accountant needs my {name} statement for {when} as a {kind} file. Get it.",
    ]
    got = happened("download", account=me.accounts[name]["id"], month=month, format=kind.lower())
    steps = [*flows.open_statement(name, month), click("link", f"Download {kind}")]
    return me.task(words, [goal("downloaded the statement", got, 3)], steps)
