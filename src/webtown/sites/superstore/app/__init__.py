"""The running part of the superstore: a single-page app, and the JSON that it calls for."""
