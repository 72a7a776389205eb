"""Check that the workbook is handed out blank.

This is no pytest test, because the tests must still pass for a learner who has filled it in.
"""

import ast
import sys
from pathlib import Path

WORKBOOK = Path(__file__).resolve().parents[1] / "demos/exercises/workbook.py"

tree = ast.parse(WORKBOOK.read_bytes())
functions = [node for node in tree.body if isinstance(node, ast.FunctionDef)]
if len(functions) != 9:
    sys.exit(f"The workbook should have 9 functions, but it has {len(functions)}.")
for function in functions:
    after_docstring = [ast.unparse(statement) for statement in function.body[1:]]
    if after_docstring != ["raise NotImplementedError"]:
        sys.exit(f"The workbook must be handed out blank, but `{function.name}` is filled in.")
print("The workbook is blank.")
