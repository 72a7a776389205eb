"""Write least squares yourself in workbook.py. The other files here mark it.

solutions.py   one way to write each function
cases.py       the inputs that each function is tried on, with the answers and the hints
learner.py     runs your code, and reports an error at your own line
answers.py     compares what came back with the expected answer
marker.py      goes down the list of functions, and writes the report
boston_fit.py  the last step: your functions fit the Boston data
"""
