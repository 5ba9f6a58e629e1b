"""Candidates that have none of a site's workings, to calibrate a score by."""
