"""Write the sentences and the matrices, in HTML."""

from html import escape
from math import dist

from _readings import QUESTIONS, READINGS, in_words
from exercises.report import labelled

from linalg_lite import Matrix
from regression import cost

from . import charts
from .mathematics import STEPS, Fit, matrices
from .scene import MOST_POINTS, RATES, THETA_EDGE, Point, Scene
from .your_code import STEP_COUNTS, Progress

SAMPLE = [(5.0, 10.0), (35.0, 10.0)]  # the ends of a line in a legend
SIGNS = {"right": "✓", "wrong": "✗", "blank": "○"}
ROUNDING = 1e-12  # a smaller cost is 0
NEAR = 0.015  # two θ that are closer than this look the same
HIDDEN = 0.15  # the radius of your dot, which hides any path that is shorter


def under_data(scene: Scene, fit: Fit | None, progress: Progress) -> str:
    your_line = f"Your line: {equation(scene.theta)}"
    if scene.points:
        X, y = matrices(scene.points)
        your_line += f", cost&nbsp;<b>{number(cost(X, y, scene.theta), 3)}</b>"
    lines = [legend(charts.hand_line(SAMPLE), your_line)]

    if fit and scene.shows_best:
        best = f"Best line: {equation(fit.best)}, cost&nbsp;<b>{number(fit.least_cost, 3)}</b>"
        lines.append(legend(charts.best_line(SAMPLE), best))
    if theta := progress.answers.theta:
        yours = f"Your <code>normal_equation</code>: {equation(theta)}"
        lines.append(legend(charts.code_marks(SAMPLE), yours))
    return "".join(lines) + why_not_drawn("normal_equation", progress)


def why_not_drawn(name: str, progress: Progress) -> str:
    """What came back in place of a θ, if the function has been written."""
    problem = progress.answers.problems.get(name)
    if problem is None or progress.verdicts[name] in ("blank", "not marked"):
        return ""
    came_back = escape(problem.partition("\n")[0][:80])
    return f'<p class="no-theta">No θ from <code>{name}</code>: {came_back}</p>'


def advice(scene: Scene, fit: Fit | None) -> str:
    """What to do next, or how close your line came."""
    if len(scene.points) == 0:
        return "There are no points. Click or tap the chart to add some."
    if len(scene.points) == 1:
        return "Many lines pass through one point. Add a second, to its left or right."
    if fit is None:
        return "Every x is the same, so no one slope is best. Move a point sideways."

    if scene.shows_best:
        sentence = how_close(scene, fit)
    else:
        sentence = "Move your line to make the squares small. Then show the best line."
    if len(scene.points) == MOST_POINTS:
        sentence += f" The chart is full, at {MOST_POINTS} points."
    return sentence


def how_close(scene: Scene, fit: Fit) -> str:
    if dist(scene.theta, fit.best) < NEAR:
        return "You found the best line."
    if fit.least_cost < ROUNDING:
        return f"Your cost is {fit.costs[0]:.3g}. The least is 0: a line can meet every point."
    times = fit.costs[0] / fit.least_cost
    if times < 1.01:
        return "Very close: your cost is within 1% of the least."
    if times < 2:
        return f"Your cost is {times - 1:.0%} above the least."
    return f"Your cost is {times:,.1f} times the least."


def under_bowl(scene: Scene, fit: Fit | None, progress: Progress) -> str:
    lines = []
    if fit:
        walk = f"{STEPS} steps from your dot: cost&nbsp;<b>{number(fit.costs[-1], 3)}</b>"
        lines.append(legend(charts.descent_path(SAMPLE), walk))
    if fit and scene.shows_best:
        best = f"Best θ: {pair(fit.best)}"
        if max(map(abs, fit.best)) > THETA_EDGE:
            best += ", out of reach"
        lines.append(legend(charts.cross((20, 10), arm=7), best))
    if path := progress.answers.path:
        yours = f"Your <code>descend</code>, {STEP_COUNTS[-1]} steps from 0: {pair(path[-1])}"
        lines.append(legend(charts.code_marks(SAMPLE), yours))
    return "".join(lines) + why_not_drawn("descend", progress)


def how_descent_went(scene: Scene, fit: Fit | None) -> str:
    if fit is None:
        return "The bowl has one lowest point only when two points differ in x."
    if all(dist(theta, fit.best) < HIDDEN for theta in fit.path):
        return "Your dot is at the bottom, or too near it to show a path. Move the dot away."
    if dist(fit.path[-1], fit.best) < NEAR:
        return "Descent has arrived. How high can the rate go?"
    limit = 2 / fit.steepest
    if scene.rate > limit and fit.costs[-1] > fit.costs[-2]:
        return f"Descent diverges: above a rate of {limit:.3f}, each overshoot is larger."

    best_rate = min(RATES, key=fit.miss)
    if fit.miss(best_rate) >= NEAR:
        return f"The bowl is too narrow: from your dot, no rate can arrive in {STEPS} steps."
    if scene.rate > best_rate:
        return "Descent zigzags, and has not settled. Try a lower rate."
    return "Descent is still on its way. Try a higher rate."


def numbers(scene: Scene, fit: Fit | None) -> str:
    if not scene.points:
        return "<p>With no points, X has no rows.</p>"
    X, y = matrices(scene.points)
    XtX, Xty = X.T @ X, X.T @ y
    inverse, theta = "none", "not unique"
    if fit:
        # The entries of Xᵀy total at most 1,000, so 6 places put θ within 0.0005.
        inverse = typeset(XtX.inverse(), 6)
        theta = typeset(Matrix.column(fit.best), 2) if scene.shows_best else table([["?"], ["?"]])
    equations = {
        "X<sup>T</sup>X": typeset(XtX, 2),
        "(X<sup>T</sup>X)<sup>−1</sup>": inverse,
        "X<sup>T</sup>y": typeset(Xty, 2),
        "θ": theta,
    }
    return "".join(
        f"<div><dt>{name}</dt><dd>{shown}</dd></div>" for name, shown in equations.items()
    )


def marks(progress: Progress) -> str:
    items = []
    for name, verdict in progress.verdicts.items():
        kind = verdict if verdict in SIGNS else "waiting"
        sign = SIGNS.get(verdict, "…")
        items.append(f'<li class="{kind}"><code>{name}</code> {sign} {escape(verdict)}</li>')
    return "".join(items)


def reports(progress: Progress) -> str:
    """The marker's report, and what else the learner's code did. All of it is escaped."""
    texts = [progress.report]
    for name, problem in progress.answers.problems.items():
        if progress.verdicts[name] == "right":  # so the marker's report does not cover it
            heading = f"For the points on the chart, your {name} gave no θ to draw."
            texts.append(f"{heading}\n{labelled('Came back', problem)}")
    if progress.printed:
        texts.append(labelled("You printed", progress.printed))
    html = "".join(f"<pre>{escape(text)}</pre>" for text in texts if text)
    if set(progress.verdicts.values()) == {"right"}:
        return closing_word() + html
    return html


def closing_word() -> str:
    files = dict.fromkeys(f"<code>{file}</code>" for reading in READINGS for file in reading.ours)
    done = "<b>All nine are right. You have written least squares from nothing.</b>"
    return f"<p>{done} Now read ours: {in_words(list(files))}. {QUESTIONS}</p>"


def legend(sample: str, words: str) -> str:
    return f'<p><svg viewBox="0 0 40 20" aria-hidden="true">{sample}</svg><span>{words}</span></p>'


def number(value: float, places: int = 2) -> str:
    if abs(value) >= 1e6:
        written = f"{value:.1e}".replace("e+0", "e").replace("e+", "e")
    else:
        written = f"{round(value, places) + 0.0:.{places}f}"  # adding 0.0 turns -0.0 into 0.0
    return written.replace("-", "−")


def pair(theta: Point) -> str:
    return f"[{number(theta[0])},&nbsp;{number(theta[1])}]"


def equation(theta: Point) -> str:
    intercept, slope = theta
    sign = "−" if round(slope, 2) < 0 else "+"
    return f'<span class="whole">y = {number(intercept)} {sign} {number(abs(slope))}x</span>'


def typeset(matrix: Matrix, places: int) -> str:
    return table([[number(entry, places) for entry in row] for row in matrix.rows])


def table(rows: list[list[str]]) -> str:
    html = ""
    for row in rows:
        html += "<tr>" + "".join(f"<td>{entry}</td>" for entry in row) + "</tr>"
    return f"<table>{html}</table>"
