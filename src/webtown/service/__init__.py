"""Host the town for others: an HTTP API that makes worlds, and scores what is done in them."""
