"""Serve many worlds from one process."""
