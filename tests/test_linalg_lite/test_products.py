"""Every short cut must give exactly the plain sum of products."""

from random import Random

import pytest

from linalg_lite import Matrix
from linalg_lite.products import SHORT


def plain(rows, columns):
    return [[sum(x * y for x, y in zip(a, b, strict=True)) for b in columns] for a in rows]


@pytest.mark.parametrize("seed", range(60))
def test_whole_products_are_exact(seed):
    random = Random(seed)
    terms = 2100 if seed % 10 == 0 else random.randint(51, 200)
    sizes = random.choice([(0, 3, 12), (19, 20, 21), (1, 60), (60, 70), (5, 1100)])

    def vectors():
        limits = [2 ** random.choice(sizes) - 1 for _ in range(random.randint(1, 12))]
        return [[random.randint(-most, most) for _ in range(terms)] for most in limits]

    rows, columns = vectors(), vectors()
    X = Matrix(rows).T
    assert (X.T @ X).tolist() == plain(rows, rows)
    assert (X.T @ Matrix(columns).T).tolist() == plain(rows, columns)


@pytest.mark.parametrize("seed", range(10))
def test_the_law_of_cosines_is_exact_at_its_limit(seed):
    # Vectors just short enough, and opposed, are as far apart as any that it is used on.
    random, terms = Random(seed), 2000
    most = int(SHORT / terms**0.5)
    rows = [[sign * random.randint(most - 99, most) for _ in range(terms)] for sign in (1, -1) * 4]
    assert (Matrix(rows) @ Matrix(rows).T).tolist() == plain(rows, rows)
