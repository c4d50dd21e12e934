"""Run the real command, in a process of its own."""

import json
import os
import signal
import subprocess
import sys
from dataclasses import dataclass

COMMAND = [sys.executable, "-P", "-m", "oarlock"]


@dataclass
class Outcome:
    code: int
    stdout: str
    stderr: str

    @property
    def json(self):
        def refuse(constant):
            raise AssertionError(f"{constant} is not JSON")

        return json.loads(self.stdout, parse_constant=refuse)

    def findings(self, code=None, status=None):
        return [
            each
            for each in self.json["findings"]
            if code in (None, each["code"]) and status in (None, each["status"])
        ]


def heed_ctrl_c():
    """For `preexec_fn`. Tests run in the background would pass on that they ignore it."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def oarlock(*arguments, expect=0, env=None, cwd=None, stdin=b"", command=COMMAND):
    """Asserts the exit code (unless `expect` is None), and that no traceback was shown."""
    done = subprocess.run(
        [*command, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        env={**os.environ, **{name: str(value) for name, value in (env or {}).items()}},
        cwd=cwd,
    )
    outcome = Outcome(done.returncode, done.stdout.decode(), done.stderr.decode())
    shown = outcome.stdout + outcome.stderr
    assert "Traceback" not in outcome.stderr or "--verbose" in arguments, shown
    assert "oarlock itself failed" not in shown, shown
    assert expect in (None, outcome.code), shown
    return outcome
