"""What the bank offers to tasks that are chains of parts."""

from webtown.kit import World, blend_in, dollars
from webtown.sites.bank import flows
from webtown.sites.bank.app.application import application
from webtown.sites.bank.app.customers import CHECKING, SAVINGS
from webtown.sites.bank.app.ledger import INCOME, TRANSFERS, accounts_of, book, checking_of
from webtown.tasks import Part, Scene, added, goal, goto, happened, milestone, part

CODE_SUBJECT = "payment"  # a word in that of the mail which has a payment's code


@part(application)
def has_in_checking(scene: Scene, cents: int) -> Part[None]:
    """The difference is today's pay, or has gone to savings, so that the history adds up."""
    user_id = scene.user_id

    def setup(world: World) -> None:
        ids = {each["name"]: each["id"] for each in accounts_of(world, user_id)}
        more = cents - checking_of(world, user_id)["balance"]
        employer = world.all("transactions", account_id=ids[CHECKING], category=INCOME)[-1]["name"]
        own = [
            row["id"] for each in ids.values() for row in world.all("transactions", account_id=each)
        ]
        last = max(own)
        entries = [(CHECKING, employer, INCOME, more)] if more > 0 else []
        if more < 0:
            entries = [
                (CHECKING, f"Transfer to {SAVINGS}", TRANSFERS, more),
                (SAVINGS, f"Transfer from {CHECKING}", TRANSFERS, -more),
            ]
        for account, name, category, amount in entries:
            row = book(world, ids[account], name, category, amount)
            last = blend_in(world, "transactions", row, range(last + 1, last + 200))

    return Part(setup=setup)


@part(application)
def see_balance(scene: Scene) -> Part[None]:
    return Part(
        words="Look at the balance of my checking account.",
        goals=[milestone("saw the balance", happened("accounts", user=scene.user_id), 0)],
        oracle=[*scene.arrive(flows.auth_flows), *flows.see_checking_balance()],
    )


@part(application)
def pay_new_payee(scene: Scene, name: str, number: str, cents: int) -> Part[None] | None:
    """The bank then mails a code, for `confirm_payment`."""
    source = checking_of(scene.world, scene.user_id)
    if cents > source["balance"]:
        return None
    as_asked = added("payments", account_id=source["id"], fee=0, status="sent", repeat="once")
    return Part(
        words=f"Pay {dollars(cents)} to {name} (account {number}) now, from checking, at no fee.",
        goals=[
            goal(
                "paid the payee", added("payments", user_id=scene.user_id, payee_number=number), 2
            ),
            goal("paid the right amount", added("payments", cents=cents), 2),
            goal("paid as asked", as_asked),
        ],
        oracle=[
            *scene.arrive(flows.auth_flows),
            *flows.add_payee(name, number),
            *flows.pay(name, cents),
        ],
        may_change=["payees"],
    )


@part(application)
def confirm_payment(scene: Scene) -> Part[None]:
    """With the `{code}` that an earlier part has fetched."""
    return Part(oracle=[goto("/pay/confirm"), *flows.confirm_payment()])
