"""Applications that are not made with the kit, each described by a site file."""
