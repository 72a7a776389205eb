"""Drag the points, and watch least squares and your own code follow.

scene.py        the points, your line and the rate, and what a hand can do to them
mathematics.py  the best line, the walk from your dot, and where another rate would end it
charts.py       draws the data and the bowl
words.py        writes the sentences and the matrices
events.py       turns a click or a key into a change of the scene, and the scene into a reply
your_code.py    runs your workbook in a process of its own
worker.py       is that process
server.py       carries events and replies between Python and page.html
"""

import _course  # noqa: F401
