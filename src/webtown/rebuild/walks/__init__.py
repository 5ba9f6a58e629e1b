"""Draw walks on the reference, and keep them."""
