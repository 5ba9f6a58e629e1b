"""What people do at the bank, for walks to chain."""

from collections.abc import Iterator

from webtown.cases import ERRORS, CaseStep, Operations, Turn, Walks, goto, rows_of
from webtown.kit import World
from webtown.sites.bank import flows
from webtown.sites.bank.app.ledger import TRANSFERS, accounts_of
from webtown.sites.bank.app.movements import transferred_today
from webtown.sites.bank.app.rules import rules_of
from webtown.sites.bank.cases.scenes import BALANCES

operations = Operations()


@operations.add("transfer", weight=3)
def transfer(turn: Turn) -> Iterator[CaseStep]:
    world, user_id = turn.world, turn.user["id"]
    source, target = turn.dice.sample(accounts_of(world, user_id), 2)
    left = rules_of(world.variant).transfer_limit - transferred_today(world, user_id)
    cents = turn.number(1, min(left, source["available"]), -target["balance"])
    into = turn.either(target, source)["name"]
    yield from turn.send(flows.transfer(source["name"], into, cents, turn.text(60)), ERRORS)
    yield from BALANCES


@operations.add("review transfers")
def review_transfers(turn: Turn) -> Iterator[CaseStep]:
    if turn.world.all("transfers", user_id=turn.user["id"]):
        yield from (goto("/transfers"), rows_of("Transfers"))


def transfers_cancel_out(start: World, now: World) -> Iterator[str]:
    before, after = (
        sum(row["cents"] for row in world.all("transactions", category=TRANSFERS))
        for world in (start, now)
    )
    if after != before:
        yield f"transfers have made {after - before} cents"


walks = Walks(operations, flows.auth_flows, laws=[transfers_cancel_out])
