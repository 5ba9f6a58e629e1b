"""What sites are made with. It depends on nothing else in webtown."""
