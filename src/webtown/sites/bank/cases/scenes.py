"""What the bank's cases share."""

from webtown.cases import MAIN, CaseStep, Flow, Target, click, entries_of, goto, read, rows_of
from webtown.kit import Row, World, dollars, members
from webtown.sites.bank.flows import auth_flows

PAGE = read("text", "main")
BALANCES = (goto("/accounts"), entries_of("Accounts"))
BILL = (goto("/cards"), rows_of("Card bill"))
NOTICES = (goto("/alerts"), entries_of("Notices"))
DUE, PAYEES = rows_of("Still to come"), entries_of("Payees")
NOTICE = read("list", MAIN.find("status"))  # where there may be none
CODE = r"\b(\d{6})\b"


def table_if_any(name: str) -> CaseStep:
    """For one that a refusal, or having no rows, leaves out."""
    return read("list", "table", name)


def inside(world: World, path: str = "", member: int = 0) -> Flow:
    return [*auth_flows.sign_in(members(world)[member]), *([goto(path)] if path else [])]


def charge_opened(charge: Row, history: list[Row]) -> Flow:
    """By its day, its words and its place among its like, since a copy has other ids."""
    day, words = charge["day"], (charge["name"], dollars(charge["cents"]))
    alike = [e["id"] for e in history if all(e[k] == charge[k] for k in ("day", "name", "cents"))]
    row = Target("table", "Transactions").find("row", nth=alike[::-1].index(charge["id"]))
    listed = goto(f"/accounts/{charge['account_id']}?start={day}&end={day}")
    return [listed, click(row.with_text(*words).find("link"))]
