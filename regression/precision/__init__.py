"""How the normal equation keeps its digits.

columns.py and units.py make the data whole, so that XᵀX and Xᵀy are exact. inflation.py measures
how many digits the inverse will lose, and digits.py takes that many more. dependent_columns.py
refuses the data for which no number of digits is enough.
"""
