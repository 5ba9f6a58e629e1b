"""What the sites' APIs for programs share: refusals, and a request that is sent twice."""

from collections.abc import Callable, Mapping

from starlette.responses import JSONResponse, Response

from webtown.kit.domains import payments
from webtown.kit.domains.stock import SoldOutError
from webtown.kit.web.visit import Visit


def refusal(status: int, error: str) -> Response:
    return JSONResponse({"error": error}, status)


def sell_once(visit: Visit, sell: Callable[[str], Mapping[str, object]]) -> Response:
    """Call `sell` with the card's digits, once the site has read its own fields of the form.

    A `request_id` that has bought before gets the same receipt again, and buys nothing.
    """
    world, form = visit.world, visit.form
    request_id, card = form.text("request_id", ""), payments.card_digits(form.get("card"))
    if earlier := world.find("_receipts", request_id=request_id):
        return JSONResponse(earlier["receipt"])
    if not form.valid or not payments.is_card_number(card):
        return refusal(422, "invalid")
    if payments.is_declined(card):
        return refusal(402, "declined")
    try:
        receipt = dict(sell(card))
    except SoldOutError:
        return refusal(409, "unavailable")
    world.insert("_receipts", request_id=request_id, receipt=receipt)
    return JSONResponse(receipt, 201)
