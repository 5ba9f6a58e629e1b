"""Requests and replies: routes, sessions, templates and the pages for accounts."""
