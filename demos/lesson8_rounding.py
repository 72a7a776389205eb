"""Lesson 8. The formula is right, so why can a computer get it wrong?"""

from math import hypot, log10, sqrt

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
inverse = Matrix(reduced.rows)[:, p:]  # the right half
plain = inverse @ (X.T @ y)
ours = normal_equation(X, y)


def marked(value: float, right: float) -> str:
    """The value to 15 digits, with a | before the first digit that is wrong."""
    text = f"{value: .14e}"
    wanted = f"{right: .14e}"
    for i in range(len(text)):
        if text[i] != wanted[i]:
            return f"{text[:i]}|{text[i:]}"
    return text


def correct_digits(theta: Matrix) -> float:
    """How many digits are right in the worst slope. A relative error of 1e-7 means 7 digits."""
    errors = [abs(theta[j] / certified[name] - 1) for j, name in enumerate(data, start=1)]
    worst = max(errors)
    return -log10(max(worst, 1e-15))  # only 15 digits are certified


print("In this table, a | stands before the first wrong digit.")
print(f"\n{'':13} {'certified':22} {'plain floats':23} normal_equation")
for j, name in enumerate(data, start=1):
    right = certified[name]
    print(f"{name:12} {right: .14e}  {marked(plain[j], right):22}  {marked(ours[j], right)}")
print(f"\nIn the worst slope, plain floats get {correct_digits(plain):.1f} digits right.")
print(f"normal_equation gets {correct_digits(ours):.1f}.")


def largest_stretch(A: Matrix) -> float:
    """The most that a symmetric A lengthens any vector, which is its largest eigenvalue.

    Multiplying by A again and again turns a vector towards the direction that A stretches most.
    """
    vector = Matrix.column([1.0] * len(A))
    for _ in range(100):
        vector = A @ vector
        vector = vector / hypot(*vector)
    return hypot(*(A @ vector))


# A column's unit should not count, so we scale each column to length 1.
lengths = [hypot(*column) for column in X.columns]
scaled = Matrix.from_columns([X[:, j] / lengths[j] for j in range(p)])
A = scaled.T @ scaled
most = largest_stretch(A)
least = 1 / largest_stretch(A.inverse())
condition = most / least
lost = log10(condition)
print("\nWhy? A matrix stretches some directions more than others. Its most stretch over its least")
print("is its *condition number*. If that is 10ᵏ, solving with it can lose about k digits.")
print(f"With its columns scaled to length 1, X has the condition number {sqrt(condition):.1e}.")
print(
    f"Forming XᵀX squares that, to {condition:.1e}. So about {lost:.0f} of 16 digits are at risk."
)

# Fit column j to the other columns. What is left over is its own part, and the length of that
# is 1 / √(XᵀX)⁻¹ⱼⱼ.
own_parts = {name: 1 / sqrt(inverse[j, j]) / lengths[j] for j, name in enumerate(data, start=1)}
worst = min(own_parts, key=lambda name: own_parts[name])
print("\nThe condition number is large when a column is nearly a combination of the others.")
print(f"Here the rest can imitate `{worst}`, all but {own_parts[worst]:.1e} of its length.")

print("\nnumpy and R avoid the squaring, because they never form XᵀX. They factor X itself:")
print(
    "numpy's lstsq by the singular value decomposition (SVD), and R's lm by the QR decomposition."
)
print("\nnormal_equation keeps the formula, and pays in digits. It forms XᵀX in whole numbers,")
print("which never round. Then it estimates how many digits the inverse will lose, and works with")
print(f"{2 * KEPT} or more, to leave plenty. regression/precision/digits.py has the rule.")
print("\nTry: set `base_year` to 1954, which changes no true slope. What do plain floats gain?")
