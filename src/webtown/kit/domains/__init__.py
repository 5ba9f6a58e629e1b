"""What several sites know about: people, accounts, places, money, stock and flights."""
