"""The probes of the use benchmark."""
