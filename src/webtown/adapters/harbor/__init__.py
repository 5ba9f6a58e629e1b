"""Harbor: export both benchmarks as its tasks, and run those with no Docker."""
