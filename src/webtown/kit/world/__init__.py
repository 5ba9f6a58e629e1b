"""A world: its database, clock, mailbox and event log."""
