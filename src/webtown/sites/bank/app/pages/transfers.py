"""Moving money between a member's own accounts."""

from starlette.responses import Response

from webtown.kit import Pages, Visit, dollars
from webtown.sites.bank.app import movements
from webtown.sites.bank.app.pages.fields import read_amount, read_memo
from webtown.sites.bank.app.pages.signing_in import customer

pages = Pages()


@pages.form("/transfers")
def transfer(visit: Visit) -> Response:
    world, form = visit.world, visit.form
    user_id, accounts = customer(visit)
    if visit.posted:
        source = form.choice("source", accounts, "Choose the account that the money leaves.")
        target = form.choice("target", accounts, "Choose the account that gets the money.")
        form.require("target", source != target, "Choose two different accounts.")
        cents, memo = read_amount(form), read_memo(form)
        if form.valid:
            fault = movements.transfer_fault(world, accounts[source], accounts[target], cents)
            form.require("amount", not fault, fault)
        if form.valid:
            fee = movements.transfer(visit, accounts[source], accounts[target], cents, memo)
            charged = f" The fee was {dollars(fee)}." if fee else ""
            done = f"{dollars(cents)} moved to {accounts[target]['name']}.{charged}"
            return visit.redirect("/transfers", done)
    world.emit("accounts", user=user_id)
    return visit.render(
        "member/transfer.html",
        accounts=accounts,
        used=movements.transferred_today(world, user_id),
        transfers=world.all("transfers", user_id=user_id)[::-1][:10],
    )
