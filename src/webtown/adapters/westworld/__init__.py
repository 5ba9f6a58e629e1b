"""Westworld's rows as tasks: `source` reads a row, and a module for each site translates it."""
