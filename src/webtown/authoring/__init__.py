"""The `Site` record, and the flows, tasks and cases that sites have in common."""
