"""The rebuild benchmark: cases, recordings, the sandbox, the gateway and verdicts."""
