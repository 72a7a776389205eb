"""Lesson 9. How sure are we? The Boston lab of An Introduction to Statistical Learning."""

from _course import begin, listed, save

from regression import compare, fit, load_boston

begin(__doc__)
boston = load_boston()

print("\n1. Home value on lstat, the percentage of people of lower economic status.\n")
simple = fit("medv ~ lstat", boston)
print(simple.summary())

new = {"lstat": [10]}
(mean,), (tract,) = simple.intervals(new, "confidence"), simple.intervals(new, "prediction")
print(f"\nAt lstat = 10 we predict {simple.predict(new)[0]:.2f}. With 95% confidence,")
print(
    f"the mean of all such tracts is in {listed(mean, 2)}, and one tract is in {listed(tract, 2)}."
)

# Column b encodes an assumption about race, so we leave it out.
print("\n2. All the predictors, with `medv ~ . - b`.")
everything = fit("medv ~ . - b", boston)
weak = [name for name, p in everything.p_values.items() if p > 0.05]
inflated = max(everything.vif, key=everything.vif.__getitem__)
print(f"R² rises to {everything.r_squared:.4f}. Given the rest, {' and '.join(weak)} add little.")
print(f"The others best explain {inflated}, which has a VIF of {everything.vif[inflated]:.2f}.")

print("\n3. An interaction, with `medv ~ lstat * age`.")
crossed = fit("medv ~ lstat * age", boston)
print(f"Does lstat's slope change with age? The p-value is {crossed.p_values['lstat:age']:.4f}.")

print("\n4. The line's residuals make a curve, so we try `medv ~ lstat + I(lstat^2)`.")
curved = fit("medv ~ lstat + I(lstat^2)", boston)
F, p = compare(simple, curved)
before, after = simple.leave_one_out_error, curved.leave_one_out_error
print(f"Against the line, F = {F:.1f} and p = {p:.2g}: the square earns its place.")
print(f"Leave-one-out error falls from {before:.1f} to {after:.1f}.")

save(simple.plot_diagnostics(), "lab_line_diagnostics")
save(curved.plot(), "lab_curve")
print('Try: print fit("medv ~ log(lstat)", boston).leave_one_out_error. Does one term beat two?')
