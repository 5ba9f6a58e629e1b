"""The reference with one fault each, made mechanically, and whether a case catches it."""
