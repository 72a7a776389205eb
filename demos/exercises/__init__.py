"""Write least squares yourself in workbook.py. The other files here mark it.

solutions.py   one way to write each function
cases.py       the inputs that each function is tried on, with the answers and the common mistakes
guard.py       stops code that runs too long or takes too much memory, and keeps what it prints
learner.py     loads your file, calls your functions under that guard, and finds your line
answers.py     compares what came back with the expected answer
hints.py       chooses a hint from the evidence
working.py     works the failing example, step by step
report.py      writes the report on a wrong answer
marker.py      gives each function its verdict
terminal.py    prints the verdicts
boston_fit.py  the last step: your functions fit the Boston data
"""
