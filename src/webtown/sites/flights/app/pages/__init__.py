"""Request handlers: each parses, calls the rules, and renders."""
