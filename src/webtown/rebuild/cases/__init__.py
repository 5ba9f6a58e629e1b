"""Cases: define them, take their steps, and record them on the reference."""
