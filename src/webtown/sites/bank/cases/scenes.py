"""What the bank's cases share."""

from webtown.cases import Flow, entries_of, goto, read
from webtown.kit import World, members
from webtown.sites.bank.flows import auth_flows

PAGE = read("text", "main")
BALANCES = (goto("/accounts"), entries_of("Accounts"))


def inside(world: World, path: str = "", member: int = 0) -> Flow:
    return [*auth_flows.sign_in(members(world)[member]), *([goto(path)] if path else [])]
