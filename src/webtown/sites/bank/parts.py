"""What the bank offers to tasks that are chains of parts."""

from webtown.kit import dollars
from webtown.sites.bank import flows
from webtown.sites.bank.app.application import application
from webtown.sites.bank.app.ledger import checking_of
from webtown.sites.bank.hindsight import arrive_at
from webtown.tasks import Part, Scene, added, goal, goto, happened, milestone, part

CODE_SUBJECT = "payment"  # a word in that of the mail which has a payment's code


@part(application)
def has_in_checking(scene: Scene, cents: int) -> Part[None]:
    """No row is added: the member began with more, or has been saving more each month."""
    user_id = scene.user_id
    return Part(setup=lambda world: arrive_at(world, user_id, cents))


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
