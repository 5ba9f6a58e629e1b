"""Probes and mutants that test the tests."""
