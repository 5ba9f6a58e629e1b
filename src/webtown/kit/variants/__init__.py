"""How a variant changes a site's look and words."""
