"""A marketplace with many sellers."""
