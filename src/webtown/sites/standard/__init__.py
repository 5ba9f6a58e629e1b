"""What the flows, tasks and cases of our own sites have in common."""
