"""From a formula and a table to X and y. Start with design.py.

A formula goes through three stages:

    parser.py   text → a tree          "y ~ a*g"
    terms.py    the tree → terms       a, g and a:g
    design.py   terms and data → X     1, a, gq and a:gq

The last stage has these helpers:

    data.py         finds the columns, and the rows that are complete
    values.py       turns what numpy, pandas, polars and pyarrow hold into plain values
    names.py        names a level, and puts a column's name in backticks
    dates.py        turns dates into numbers
    lookalikes.py   refuses text that would become categories by accident
    coding.py       turns one variable, such as g, into its columns
    arithmetic.py   works out log(a) or I(a^2)
    exact.py        takes numbers as they print, and adds and multiplies them without rounding
"""
