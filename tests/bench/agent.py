"""Prints the steps a second of a client that sends a line, then reads and parses the answer.

Usage: agent.py SCRIPT PROGRAM [ARGUMENT]...
With `cat` for the program it sends JSON, which gives the most that such a client can do.
"""

import json
import subprocess
import sys
import time

with open(sys.argv[1], "rb") as script:
    lines = [line for line in script if line.strip() and not line.startswith(b"#")]
header = [line.split() for line in lines if line.split()[0] in (b"seed", b"start", b"difficulty")]
flags = [f"--{key.decode()}={value.decode()}" for key, value in header if sys.argv[2] != "cat"]
process = subprocess.Popen(sys.argv[2:] + flags, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
assert process.stdin and process.stdout
if sys.argv[2] == "cat":
    lines = [b'{"ok":true}\n'] * len(lines)
else:
    process.stdout.readline()
started = time.perf_counter()
for line in lines:
    process.stdin.write(line)
    process.stdin.flush()
    if not json.loads(process.stdout.readline())["ok"]:
        sys.exit(f"{line!r} was refused")
print(len(lines) / (time.perf_counter() - started))
process.communicate()
