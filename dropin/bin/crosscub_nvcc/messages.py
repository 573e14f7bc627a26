"""What the wrapper tells its user."""

import sys


class Refusal(Exception):
    """The build cannot be done, for the reason in the message."""


def say(message: str) -> None:
    print(f"crosscub-nvcc: {message}", file=sys.stderr, flush=True)
