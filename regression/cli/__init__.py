"""The command line: `python -m regression`, or `least-squares` once installed."""
