"""The pages, rules and data of the marketplace."""
