"""Lesson 10. Which model suits Boston? The lab of An Introduction to Statistical Learning."""

from _course import begin, listed, save

from regression import compare, fit, load_boston
from regression.plots import Chart

begin(__doc__)
boston = load_boston()

print("\n1. We predict a tract's home value, medv, from lstat: the percentage of its people who")
print("   have low economic status. Lesson 9 explains the numbers in this table.\n")
line = fit("medv ~ lstat", boston)
print(line.summary())

new = {"lstat": [10]}
mean = line.intervals(new, "confidence")[0]
tract = line.intervals(new, "prediction")[0]
print(f"\n   At lstat = 10 we predict {line.predict(new)[0]:.2f}.")
print(f"   The 95% interval for the mean of all such tracts is {listed(mean, 2)}.")
print(f"   A single tract has its own noise as well, so its interval is {listed(tract, 2)}.")

# Column b encodes an assumption about race, so we leave it out.
everything = fit("medv ~ . - b", boston)
weak = [name for name, p_value in everything.p_values.items() if p_value > 0.05]
vif = everything.vif
worst = max(vif, key=lambda name: vif[name])
print(f"\n2. `medv ~ . - b` uses every column but b, and has R² = {everything.r_squared:.4f}.")
print(f"   The p-values of {' and '.join(weak)} are over 0.05: beside the rest, they add little.")
print(f"   Of all the features, {worst} is the one that the rest predict best, so its coefficient")
print(f"   is hard to pin down. Its variance is {vif[worst]:.1f} times what it would be if {worst}")
print("   were unrelated to them. That number is the variance inflation factor, or VIF.")

crossed = fit("medv ~ lstat * age", boston)
print("\n3. Does the slope of lstat change with the age of the homes? `medv ~ lstat * age` adds")
print(f"   their product as a column, and its p-value is {crossed.p_values['lstat:age']:.4f}.")

parabola = fit("medv ~ lstat + I(lstat^2)", boston)
quintic = fit("medv ~ poly(lstat, 5, raw = TRUE)", boston)
square_test = compare(line, parabola)
quintic_test = compare(parabola, quintic)
_, linear, square = parabola.coefficients.values()
turn = -linear / (2 * square)  # where the parabola's slope is 0
print("\n4. In the first picture the line's residuals follow a curve, so we add the column lstat².")
print(f"   An F test says that this parabola beats the line (p-value {square_test.p_value:.0e}).")
print(f"   But it turns upward past lstat = {turn:.0f}, as if more poverty raised home values.")
print(f"   A curve of degree 5 beats the parabola in turn (p-value {quintic_test.p_value:.0e}).")
grid = [k / 4 for k in range(7, 153)]  # lstat runs from 1.73 to 37.97
curve = quintic.predict({"lstat": grid})
rising = [grid[i] for i in range(len(grid) - 1) if curve[i + 1] > curve[i]]
print(f"   It too turns upward, from {rising[0]:.0f} to {rising[-1]:.0f}, where tracts are few.")

print("\n5. To see how well a model predicts new data, we predict each tract from all the others.")
print("   The mean of those squared errors is the *leave-one-out error*. Smaller is better.")
for model in [line, parabola, quintic]:
    print(f"   {model.leave_one_out_error:8.1f}   {model.formula}")

chart = Chart("Three models of home value", "lstat (%)", "medv ($1000s)")
chart.points(boston["lstat"], boston["medv"], "census tracts")
for name, model in {"line": line, "parabola": parabola, "degree 5": quintic}.items():
    chart.line(grid, model.predict({"lstat": grid}), name)
save(line.plot_diagnostics(), "lab_line_diagnostics")
save(chart, "lab_curve")
print('\nTry: add fit("medv ~ log(lstat)", boston) to the list in part 5. Can one term beat two?')
