"""Lesson 8. The formula is right, so why can a computer get it wrong?"""

from math import log10

from _course import begin

from linalg_lite import Matrix
from linalg_lite.elimination import gauss_jordan
from regression import design_matrix, load_longley, load_longley_certified, normal_equation

begin(__doc__)
print("Longley's employment data, whose coefficients NIST has certified to 15 digits.")
data, certified = load_longley(), load_longley_certified()
y = Matrix.column(data.pop("employed"))
X = design_matrix(*data.values())

# Plain floats all the way. Matrix.inverse would notice the danger and take extra digits.
XtX, p = X.T @ X, X.shape[1]
inverse = Matrix(row[p:] for row in gauss_jordan(XtX.rows, Matrix.identity(p).rows).rows)
plain = (inverse @ (X.T @ y)).columns[0]
ours = normal_equation(X, y).columns[0]


def marked(value: float, right: float) -> str:
    """The value to 15 digits, with a | before the first that differs from NIST's."""
    text, wanted = f"{value: .14e}", f"{right: .14e}"
    cut = next((i for i in range(len(text)) if text[i] != wanted[i]), None)
    return text + " " if cut is None else f"{text[:cut]}|{text[cut:]}"


def correct_digits(values: list[float]) -> float:
    """In the worst slope."""
    _intercept, *slopes = zip(values, certified.values(), strict=True)
    return min(-log10(abs(value / right - 1) or 1e-15) for value, right in slopes)


print(f"\n{'':13} {'certified':22} {'plain floats':23} ours")
for (name, right), a, b in zip(certified.items(), plain, ours, strict=True):
    print(f"{name:12} {right: .14e}  {marked(a, right)}  {marked(b, right)}")
plain_digits, our_digits = correct_digits([*plain]), correct_digits([*ours])
print(f"\nDigits in the worst slope: {plain_digits:.1f} in plain floats, {our_digits:.1f} in ours.")

# 1/√(Gⱼⱼ·(G⁻¹)ⱼⱼ) is the share of column j that the other columns cannot explain.
share = (XtX[p - 1, p - 1] * inverse[p - 1, p - 1]) ** -0.5
lost = -log10(share**2)
print("\nWhy? The column `year` is very nearly a combination of the others. What is left over")
print(f"is {share:.1e} of its length, and that sliver is all that decides its coefficient.")
print(f"XᵀX holds squares, so there the sliver is {share**2:.1e} of the entry.")
print(f"A float has 16 digits. About {lost:.0f} cancel, which leaves {16 - lost:.0f}.")
print("\nWe run the same formula, but form XᵀX in whole numbers, which never round, and invert it")
print("with 76 digits. regression/precision/ shows how.")
print("\nTry: subtract 1954 from each year, which changes no true slope. What do floats gain?")
