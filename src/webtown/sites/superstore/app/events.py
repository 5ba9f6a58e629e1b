"""The events that the site emits, each with the keys of its data. Goals are written in these."""

from webtown.kit import EventTypes

EVENTS: EventTypes = {
    "shown": {"skus": list[str], "families": list[str]},  # whose prices were on the screen
    "viewed": {"product": str},  # its own page, in any pack size
    "carted": {"product": str},
    "slots": {"store": str, "method": str},
    "order": {"number": str},
    "sign_in": {"email": str},
}
