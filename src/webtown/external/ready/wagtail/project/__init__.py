"""A gardening journal."""
