"""The three APIs that LiteLLM calls for us. Each has `ask(prompt, options, cache=…) -> Reply`.

LiteLLM's chat API reaches every model, but has no place for a provider's own computer tool.
"""
