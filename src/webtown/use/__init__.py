"""The use benchmark: tasks, goals, evaluators and episodes."""
