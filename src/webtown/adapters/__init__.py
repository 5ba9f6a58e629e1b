"""The other ways into an episode: async, Gymnasium, MCP, Inspect, and a page for a person."""
