"""Build and run a candidate, or the reference, under the contract."""
