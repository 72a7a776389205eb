"""Tables: CSV files as people save them, and the data that comes with the package.

Start at reader.py. It follows the six rules of docs/csv-files.md:

    separators.py   rule 1: what separates the cells
    header.py       rules 2 and 3: what is skipped at the top, and which row is the header
    marks.py        rule 4: whether a point or a comma marks the decimals
    numerals.py     rule 5: what a number looks like, and what a missing one looks like
    totals.py       rule 6: a row of sums or means is refused, by labels.py and sums.py

rows.py cuts the text into rows, columns.py gathers their cells into columns, and cells.py turns
a column's cells into values.
"""
