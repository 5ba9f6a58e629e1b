"""What `webtown new` writes: the package `starter`, and the files `around` it."""
