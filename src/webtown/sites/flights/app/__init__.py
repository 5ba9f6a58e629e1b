"""The running site: its pages, rules and data. It imports the kit alone."""
