"""Cut a text for display."""


def shortened(text: str, most: int) -> str:
    """At the end of a word, unless that loses over half of it, and with an ellipsis."""
    if len(text) <= most:
        return text
    end = text.rfind(" ", most // 2, most)
    return text[: most - 1 if end < 0 else end] + "…"
