"""The seat map's form, which the checkout and a booked trip share."""

from webtown.kit import Form
from webtown.sites.flights.app.seats import Seat


def read_seats(form: Form, seats: dict[str, Seat], travelers: int) -> list[str]:
    """A seat, or an empty string, for each traveler."""
    chosen = [form.get(f"seat{index}") for index in range(travelers)]
    for name in filter(None, chosen):
        is_free = name in seats and not seats[name].taken and chosen.count(name) == 1
        form.require("seats", is_free, f"Seat {name} is not available. Choose another.")
    return chosen
