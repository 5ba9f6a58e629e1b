"""A month of one account, and the files that it can be downloaded as."""

import csv
import io
from dataclasses import dataclass

from webtown.kit import Row, World, dollars
from webtown.sites.bank.app.ledger import history_of, month_name
from webtown.sites.bank.app.pdf import pdf_of


@dataclass(frozen=True)
class Statement:
    account: Row
    month: str
    opening: int
    entries: list[Row]

    @property
    def money_in(self) -> int:
        return sum(max(0, entry["cents"]) for entry in self.entries)

    @property
    def money_out(self) -> int:
        return sum(max(0, -entry["cents"]) for entry in self.entries)

    @property
    def closing(self) -> int:
        return self.opening + self.money_in - self.money_out


def statement_of(world: World, account: Row, month: str) -> Statement:
    history = history_of(world, account["id"])
    opening = sum(entry["cents"] for entry in history if entry["day"][:7] < month)
    return Statement(account, month, opening, [e for e in history if e["day"][:7] == month])


def inert(cell: str) -> str:
    """So that no spreadsheet takes text for a formula."""
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell


def as_csv(entries: list[Row]) -> bytes:
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(["Date", "Description", "Category", "Memo", "Amount", "Balance"])
    for entry in entries:
        texts = (inert(entry[column]) for column in ("name", "category", "memo"))
        amounts = (dollars(entry[column]) for column in ("cents", "balance"))
        writer.writerow(
            [entry["day"], *texts, *(a.replace("$", "").replace(",", "") for a in amounts)]
        )
    return out.getvalue().encode()


def as_pdf(bank: str, statement: Statement) -> bytes:
    account = statement.account
    lines = [
        f"{bank}: statement for {month_name(statement.month)}",
        f"{account['name']} ending in {account['ending']}",
        "",
        f"{'Opening balance':<62}{dollars(statement.opening):>14}",
        *(
            f"{e['day']}  {e['name'][:35]:<36}{dollars(e['cents']):>14}{dollars(e['balance']):>14}"
            for e in statement.entries
        ),
        f"{'Closing balance':<62}{dollars(statement.closing):>14}",
    ]
    return pdf_of(lines)
