"""The agents that ship with webtown."""
