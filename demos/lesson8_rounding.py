"""Lesson 8. The formula is right, so why can a computer get it wrong?"""

from math import log10

from _course import begin

from linalg_lite import Matrix
from linalg_lite.elimination import gauss_jordan, largest
from regression import design_matrix, load_longley, load_longley_certified, normal_equation
from regression.precision.digits import KEPT

begin(__doc__)
data, certified = load_longley(), load_longley_certified()
base_year = 0  # this is subtracted from every year
data["year"] = [year - base_year for year in data["year"]]
y = Matrix.column(data.pop("employed"))
X = design_matrix(*data.values())
m, p = X.shape
print(f"We predict employment in the USA from {p - 1} features, in Longley's {m} years of data.")
print("NIST, the US standards institute, has certified the right slopes to 15 digits.")

# Plain floats all the way. Matrix.inverse would notice the danger and take extra digits.
XtX = (X.T @ X).astype(float)
reduced = gauss_jordan(XtX.rows, Matrix.identity(p).rows, largest)
inverse = Matrix(reduced.rows)[:, p:]
plain = inverse @ (X.T @ y)
ours = normal_equation(X, y)


def marked(value: float, right: float) -> str:
    """The value to 15 digits, with a | before the first digit that is wrong."""
    text, wanted = f"{value: .14e}", f"{right: .14e}"
    for i in range(len(text)):
        if text[i] != wanted[i]:
            return f"{text[:i]}|{text[i:]}"
    return text


def correct_digits(theta: Matrix) -> float:
    """How many digits are right in the worst slope. A relative error of 1e-7 means 7 digits."""
    errors = [abs(theta[j] / certified[name] - 1) for j, name in enumerate(data, start=1)]
    return -log10(max(*errors, 1e-15))


print("In this table, a | stands before the first wrong digit.")
print(f"\n{'':13} {'certified':22} {'plain floats':23} normal_equation")
for j, name in enumerate(data, start=1):
    right = certified[name]
    print(f"{name:12} {right: .14e}  {marked(plain[j], right):22}  {marked(ours[j], right)}")
print(f"\nIn the worst slope, plain floats get {correct_digits(plain):.1f} digits right.")
print(f"normal_equation gets {correct_digits(ours):.1f}.")

# Fit column j to the other columns. The squared length of what is left over, as a share of the
# column's own squared length, is 1 / ((XᵀX)ⱼⱼ·(XᵀX)⁻¹ⱼⱼ).
shares = {name: 1 / (XtX[j, j] * inverse[j, j]) for j, name in enumerate(data, start=1)}
worst = min(shares, key=lambda name: shares[name])
lost = -log10(shares[worst])
print(f"\nWhy? The column `{worst}` is very nearly a combination of the other columns.")
print(f"The part that they cannot imitate is only {shares[worst] ** 0.5:.1e} of its length.")
print(f"XᵀX holds squares, so there that part is only {shares[worst]:.1e} of the entry.")
print("Elimination finds it by subtracting numbers that are almost equal.")
print(f"A float has 16 digits, and that subtraction alone cancels about {lost:.0f} of them.")

print("\nnormal_equation uses the same formula. But it forms XᵀX in whole numbers, which never")
print(f"round, and inverts it with over {2 * KEPT} digits. docs/rounding.md says how.")
print("\nTry: set `base_year` to 1954, which changes no true slope. What do plain floats gain?")
