"""Models: from a formula and a table to a design matrix, and the statistics of its fit."""
