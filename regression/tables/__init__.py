"""Tables: CSV files as people save them, and the data that comes with the package.

Start at reader.py. It follows the eight rules of docs/csv-files.md:

    comments.py     rule 1: what # means
    separators.py   rule 2: what separates the cells
    header.py       rules 3 to 5: titles, the header and row names
    marks.py        rule 6: whether a point or a comma marks the decimals
    numerals.py     rule 7: what a number looks like, and what a missing one looks like
    totals.py       rule 8: a row of sums or means is refused, by labels.py and sums.py

rows.py cuts the text into rows, shapes.py describes a row, columns.py gathers the rows' cells into
columns, and cells.py turns a column's cells into values.
"""
