"""The rebuild benchmark."""
