"""Plumbing that every other package uses: errors, files, seeds, temporary folders, workers."""
