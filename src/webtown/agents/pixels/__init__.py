"""Take a solution's steps with coordinates and keys alone, as a screenshot agent must."""
