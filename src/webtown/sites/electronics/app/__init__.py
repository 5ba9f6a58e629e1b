"""The application: pages, rules and data. It imports the kit alone."""
