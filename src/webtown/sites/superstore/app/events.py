"""The events that the site emits, each with the keys of its data. Goals are written in these."""

EVENTS = {
    # Prices were on the screen. Both are objects with `true` for each key, so that a pattern can
    # ask for one of many.
    "shown": ("skus", "families"),
    "viewed": ("product",),  # its own page, in any pack size
    "carted": ("product",),
    "slots": ("store", "method"),
    "order": ("number",),
    "sign_in": ("email",),
}
