"""The built-in sites, one folder each."""
