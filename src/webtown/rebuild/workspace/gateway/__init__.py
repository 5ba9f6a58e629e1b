"""The only way in which a rebuilding agent sees the reference: the `browse` command."""
