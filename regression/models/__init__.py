"""The statistics of a fit. Start with model.py.

estimate.py solves for θ, and model.py turns that into standard errors, tests and diagnostics.
distributions.py turns a t or an F into a p-value, and comparison.py tests one model against
another. summary.py and figures.py show a model as text and as pictures.
"""
