"""After each set of functions in the workbook, the part of our source that does the same job."""

from typing import NamedTuple


class Reading(NamedTuple):
    yours: list[str]  # functions of the workbook
    ours: dict[str, list[str]]  # files, each with the functions to read in it

    def invitation(self) -> str:
        """Such as "design_matrix in regression/least_squares.py"."""
        parts = [f"{in_words(names)} in {file}" for file, names in self.ours.items()]
        return ", then ".join(parts)


READINGS = [
    Reading(
        ["dot", "transpose", "matmul", "inverse"],
        {
            "linalg_lite/matrix.py": ["dot", "T", "__matmul__", "inverse", "solve"],
            "linalg_lite/elimination.py": ["gauss_jordan"],
        },
    ),
    Reading(["add_ones"], {"regression/least_squares.py": ["design_matrix"]}),
    Reading(
        ["cost", "gradient", "normal_equation"],
        {"regression/least_squares.py": ["cost", "gradient", "normal_equation"]},
    ),
    Reading(["descend"], {"regression/descent.py": ["descend"]}),
]
QUESTIONS = "Questions: docs/reading.md."


def in_words(names: list[str]) -> str:
    """Such as "a, b and c"."""
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last
