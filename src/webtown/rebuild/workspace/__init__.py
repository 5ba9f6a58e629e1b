"""Where a coding agent works: its sandbox, its brief and its commands."""
