"""From a formula and a table to X and y. Start with design.py.

A formula goes through three stages:

    parser.py   text → a tree          "y ~ a*g"
    terms.py    the tree → terms       a, g and a:g
    design.py   terms and data → X     1, a, gq and a:gq

The last stage has three helpers. data.py checks the columns and finds the complete rows, with
dates.py for dates. coding.py turns one variable, such as g, into its columns. arithmetic.py
works out log(a) or I(a^2).
"""
