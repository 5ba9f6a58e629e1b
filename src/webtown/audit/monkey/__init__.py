"""The probe that uses a site at random, and looks for stalls, crashes and server errors."""
