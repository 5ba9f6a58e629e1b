"""Judge a candidate by the reference's recordings, and write the results."""
