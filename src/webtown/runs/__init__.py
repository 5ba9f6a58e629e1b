"""Plan, execute, store and report runs of either benchmark."""
