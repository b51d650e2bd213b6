"""Prints 'N passed, N failed' for a meson testlog.json.

Each cmocka case counts as one test, and so does each program of another kind.
The exit status is 1 if a test failed or none passed.
"""
import json
import re
import sys
from pathlib import Path


def cases(program, outcome):
    """The number of a program's cmocka cases that ended with this outcome."""
    output = program.get("stdout", "") + "\n" + program.get("stderr", "")
    return len(re.findall(rf"^\[ +{outcome} +\] \S+$", output, re.MULTILINE))


def main(log):
    passed = failed = skipped = 0
    for line in log.read_bytes().splitlines() if log.exists() else []:
        program = json.loads(line)
        good = cases(program, "OK")
        if program["result"] == "SKIP":
            skipped += 1
        elif program["result"] in ("OK", "EXPECTEDFAIL"):
            passed += good if cases(program, "RUN") else 1
            skipped += cases(program, "RUN") - good
        else:
            passed += good
            failed += max(cases(program, "RUN") - good, 1)
    print(f"{passed} passed, {failed} failed"
          + (f", {skipped} skipped" if skipped else ""))
    return 1 if failed or not passed else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
