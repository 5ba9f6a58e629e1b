"""Parts of pages: forms, listings and drawings."""
