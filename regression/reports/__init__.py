"""A fitted model as people read it: the summary, the working, and pictures."""
