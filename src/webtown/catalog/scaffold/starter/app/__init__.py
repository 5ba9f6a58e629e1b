"""The part that runs. It imports the kit alone, so it can be packaged as a candidate."""
