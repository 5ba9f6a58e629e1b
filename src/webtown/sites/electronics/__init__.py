"""A big-box electronics retailer."""
