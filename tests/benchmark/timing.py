"""Timing, seeded data, and Markdown tables."""

from math import inf
from random import Random
from time import perf_counter


def race(*calls, budget=1.0):
    """Each call's best time in seconds, or None for None. They take turns, to share any noise."""
    best, spent, rounds = [inf if call else None for call in calls], 0.0, 0
    while rounds < 1 or (spent < budget and rounds < 200) or (spent < 10 * budget and rounds < 3):
        for i, call in enumerate(calls):
            if call:
                start = perf_counter()
                call()
                elapsed = perf_counter() - start
                best[i], spent = min(best[i], elapsed), spent + elapsed
        rounds += 1
    return best


def random_rows(m, n, places=None, seed=0):
    random = Random(f"{seed} {m} {n}")
    rows = [[random.gauss(10, 5) for _ in range(n)] for _ in range(m)]
    return rows if places is None else [[round(x, places) for x in row] for row in rows]


def ms(seconds):
    return "skipped" if seconds is None else f"{float(f'{1000 * seconds:.3g}'):,g}"


def fastest(times):
    return min(filter(None, times), default=None)


def ratio(theirs, ours):
    return "skipped" if theirs is None else f"{theirs / ours:.2f}×"


def heading(title, *columns):
    print(f"\n### {title}\n")
    row(*columns)
    row(*["---"] * len(columns))


def row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)
