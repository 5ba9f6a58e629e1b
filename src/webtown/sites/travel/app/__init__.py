"""The application: pages, rules and data."""
