"""Groceries and household goods, for pickup or delivery."""
