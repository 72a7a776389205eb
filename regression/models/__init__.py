"""Models: from a formula and a table to a fit and its statistics. Start with model.py.

`fit` makes a Design, which takes the formula forward through four stages, from text to X:

    parser.py   text → a tree                   "y ~ a*g"
    terms.py    the tree → terms                a, g and a:g
    design.py   terms and data → rows to use    (data.py checks each column)
    coding.py   terms → columns of X            1, a, gq and a:gq  (arithmetic.py does log, ^...)

Then estimate.py solves for θ, and model.py turns that into statistics.
"""
