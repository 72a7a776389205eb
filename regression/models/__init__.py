"""Models: from a formula and a table to a fit and its statistics. Start with model.py.

`fit` makes a Design, which takes the formula forward through three stages, from text to X:

    parser.py   text → a tree          "y ~ a*g"
    terms.py    the tree → terms       a, g and a:g
    design.py   terms and data → X     1, a, gq and a:gq

The last stage has three helpers. data.py checks the columns and finds the complete rows, with
dates.py for dates. coding.py turns one variable, such as g, into its columns. arithmetic.py
works out log(a) or I(a^2).

Then estimate.py solves for θ, and model.py turns that into statistics.
"""
