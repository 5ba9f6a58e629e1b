"""A flight search and booking site."""
