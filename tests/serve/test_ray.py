"""Ray probes the network and listens on every interface, so it only runs where there is none."""

import json
import os
import secrets
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
import pytest
from serve.harness import WEIGHTS, loopback_only

from support.cli import oarlock
from support.small_models import seeded

TESTS = Path(__file__).parents[1]


@pytest.fixture(scope="module")
def seen(models):
    # Ray's socket paths must stay under 108 bytes, which rules out pytest's own folders.
    with tempfile.TemporaryDirectory(prefix="r", dir="/tmp", ignore_cleanup_errors=True) as home:
        Path(home, "ray_bootstrap_config.yaml").write_text("{}")
        env = {
            "HOME": home,
            "TMPDIR": home,
            "PYTHONUNBUFFERED": "1",
            "PYTHONPATH": str(TESTS),
            "RAY_USAGE_STATS_ENABLED": "0",
            "RAY_AUTH_MODE": "token",
            "RAY_AUTH_TOKEN": secrets.token_hex(32),
        }
        done = subprocess.run(
            [*loopback_only(), sys.executable, "-P", "-m", "serve.two_ray_nodes", models],
            env=os.environ | env,
            capture_output=True,
            text=True,
        )
    assert done.returncode == 0, done.stderr[-6000:]
    return json.loads(done.stdout.splitlines()[-1])


def test_both_replicas_answer(seen):
    assert set(seen["before"]) == {"127.0.0.2", "127.0.0.3"}


def test_replicas_reserve_the_cpus_that_they_use(seen):
    assert (seen["reserved_cpus"], seen["workers_on_other_node"]) == (2, 1)


def test_it_is_the_same_application(seen):
    y, refusal = seen["grpc"]
    np.testing.assert_allclose(y, seeded(1, 4) @ WEIGHTS, atol=1e-5)
    assert (refusal, seen["no_token"]) == ("StatusCode.UNAUTHENTICATED", 401)
    assert (seen["hook"], seen["bad_input"]) == ("read 4", [400, "input.shape"])


def test_service_goes_on_after_a_node_is_stopped(seen):
    # A request may fail while Ray has yet to notice.
    assert seen["after"][-40:] == ["127.0.0.2"] * 40
    assert seen["exit"] == 0


def test_an_address_with_no_cluster_is_refused_before_ray_is_imported(models):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{unused.getsockname()[1]}"
        outcome = oarlock("serve", models / "picky.onnx", "--ray", address, "--json", expect=2)
    assert outcome.findings("ray.unreachable")
