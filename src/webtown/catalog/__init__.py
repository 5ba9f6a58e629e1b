"""Find sites and tasks: the registry, selectors and task files."""
