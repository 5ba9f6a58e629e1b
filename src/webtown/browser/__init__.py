"""Chromium: find it, drive it, know when a page has settled, and speak of pages in steps."""
