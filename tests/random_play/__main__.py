"""Plays the real window at random, by keys and clicks: `python -m tests.random_play --steps 50000`.

The steps are split into runs, each with its own seed, process and temporary folder. A run fails on an
exception, a crash, a hang, a difference between the screen and the file, or a secret in a public output.
`--seed N` plays one again.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

STEPS_IN_A_RUN = 1000

_ROOT = Path(__file__).parents[2]
_LAST_STEPS_SHOWN = 15


def play(seed, steps):
    """What went wrong, if anything, with the steps that led to it; and how many secrets were looked for."""
    with tempfile.TemporaryDirectory() as folder:
        places = dict.fromkeys(
            ("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "TMPDIR"), folder
        )
        result = subprocess.run(
            [sys.executable, "-X", "utf8", "-m", "tests.random_play.player", folder, str(seed), str(steps)],
            env={**os.environ, **places, "QT_QPA_PLATFORM": "offscreen", "PYTHONHASHSEED": "0"},
            cwd=_ROOT,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
    played = result.stdout.splitlines()
    secrets = int(played.pop()) if played and played[-1].isdecimal() else 0
    if result.returncode == 0 and len(played) > steps:
        return "", secrets
    report = [line for line in result.stderr.splitlines() if not line.startswith("This plugin does not")]
    if len(played) <= steps:
        report += [f"It stopped with status {result.returncode}, after:", *played[-_LAST_STEPS_SHOWN:]]
    return "\n".join(report), secrets


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=STEPS_IN_A_RUN)
    parser.add_argument("--seed", type=int, default=0, help="of the first run")
    parser.add_argument("--jobs", type=int, default=1, help="runs at a time")
    options = parser.parse_args()
    lengths = [min(STEPS_IN_A_RUN, options.steps - done) for done in range(0, options.steps, STEPS_IN_A_RUN)]
    seeds, failures = range(options.seed, options.seed + len(lengths)), 0
    with ThreadPoolExecutor(options.jobs) as pool:
        for seed, (failure, secrets) in zip(seeds, pool.map(play, seeds, lengths), strict=True):
            verdict = f"FAILED\n{failure}\n" if failure else "passed"
            print(f"Seed {seed}, with {secrets} secrets looked for: {verdict}", flush=True)
            failures += bool(failure)
    print(f"{options.steps:,} steps in {len(seeds)} runs, of which {failures} failed.")
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main())
