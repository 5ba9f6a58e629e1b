"""Run untrusted programs with capped resources and none of this machine in sight."""
