"""How the normal equation keeps its digits: whole units, long Decimals, and dependent columns."""
