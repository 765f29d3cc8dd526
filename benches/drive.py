"""Prints the seconds that a tick takes through `encore drive --lean`.

The arguments are the program, a replay whose inputs are sent again, and how
many of them. Each is a line of its own, and each reply is parsed.
"""

import json
import subprocess
import sys
import time

encore, replay, ticks = sys.argv[1:]


def order(line):
    """The order that plays a trace's line again."""
    tick = json.loads(line)
    pointer = [
        f"{axis}={at}" for axis, at in zip("xy", tick["pointer"] or [], strict=False)
    ]
    return " ".join(["1", *tick["input"], *pointer]) + "\n"


trace = [encore, "trace", replay, "--lean", "--from", "1", "--to", ticks]
lines = subprocess.check_output(trace, text=True).splitlines()
orders = [order(line) for line in lines]

drive = [encore, "drive", "--replay", replay, "--lean"]
pipe = subprocess.PIPE
with subprocess.Popen(drive, stdin=pipe, stdout=pipe, text=True, bufsize=1) as game:
    game.stdout.readline()
    begun = time.perf_counter()
    for line in orders:
        game.stdin.write(line)
        reply = json.loads(game.stdout.readline())
    took = time.perf_counter() - begun
assert reply == json.loads(lines[-1]), "drive played another game"
print(took / len(orders))
