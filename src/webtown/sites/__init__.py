"""The sites, the record that describes one, and the registry that finds them."""
