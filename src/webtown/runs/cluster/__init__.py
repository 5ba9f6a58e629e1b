"""Spread episodes and cases over a Ray cluster, which shares no files with the driver."""
