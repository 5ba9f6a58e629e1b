"""The agents that ask a model at each step, through LiteLLM."""
