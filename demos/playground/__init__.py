"""Drag the points, and watch least squares and your own code follow.

scene.py        the points, your line and the rate, and what a hand can do to them
mathematics.py  the best line, the rings of equal cost, and the rate at which descent diverges
charts.py       draws the data and the bowl
words.py        writes the sentences and the matrices
events.py       turns a click or a key into a change of the scene, and the scene into a reply
your_code.py    runs your workbook in a process of its own
server.py       carries events and replies between Python and page.html
"""

import _course  # noqa: F401
