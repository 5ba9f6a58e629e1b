"""The events that the site emits, each with the keys of its data. Goals are written in these."""

EVENTS = {
    "shown": ("skus", "families"),  # lists of those whose prices were on the screen
    "viewed": ("product",),  # its own page, in any pack size
    "carted": ("product",),
    "slots": ("store", "method"),
    "order": ("number",),
    "sign_in": ("email",),
}
