"""Tables: CSV files as people save them, and the data that comes with the package."""
