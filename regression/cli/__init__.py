"""The command line: `python -m regression`, or `least-squares` once installed."""

from .command import main

__all__ = ["main"]
