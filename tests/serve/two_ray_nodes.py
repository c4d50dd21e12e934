"""Serve on two local Ray nodes, stop one, and print what was seen as JSON.

`test_ray.py` runs this in a network namespace that has only loopback, with a private HOME.
"""

import contextlib
import json
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import numpy as np
import psutil
import tritonclient.grpc
from serve.harness import WEIGHTS, Server, wait_until

from support.small_models import seeded

HEAD, OTHER, CLUSTER = "127.0.0.2", "127.0.0.3", "127.0.0.2:6390"
TOKEN = {"authorization": "Bearer opensesame"}


def family(process):
    with contextlib.suppress(psutil.NoSuchProcess):
        return [psutil.Process(process.pid), *psutil.Process(process.pid).children(recursive=True)]
    return []


def end(process):
    for member in family(process):
        with contextlib.suppress(psutil.NoSuchProcess):
            member.kill()
    process.wait()


def start_node(stack, address, *options):
    log = Path.home() / f"{address}.log"
    command = [sys.executable, "-m", "ray.scripts.scripts", "start", "--block", "--num-cpus=1"]
    command += [f"--node-ip-address={address}", f"--object-store-memory={100 << 20}", *options]
    with log.open("w") as output:
        node = subprocess.Popen(command, stdout=output, stderr=subprocess.STDOUT)
    stack.callback(end, node)

    def has_started():
        assert node.poll() is None, log.read_text()
        return "Ray runtime started" in log.read_text()

    wait_until(has_started, f"the node at {address}")
    return node


def ask(server, seed):
    """The node that gave the right answer, or None after an error."""
    x = seeded(1, 4, seed=seed)
    answer = server.infer("picky", x, TOKEN)
    if answer.status != 200:
        return None
    np.testing.assert_allclose(answer.array, x @ WEIGHTS, atol=1e-5)
    return answer.headers["oarlock-replica"].partition("/")[0]


def try_protocols(server):
    with tritonclient.grpc.InferenceServerClient(server.grpc) as client:
        x = tritonclient.grpc.InferInput("x", [1, 4], "FP32").set_data_from_numpy(seeded(1, 4))
        y = client.infer("picky", [x], headers=TOKEN).as_numpy("y")
        try:
            refusal = client.infer("picky", [x])
        except tritonclient.utils.InferenceServerException as error:
            refusal = error.status()
    hooked = server.call("/picky/prediction", {"key": ["row"], "value": ["1,2,3,4"]}, TOKEN)
    return {
        "grpc": [y.tolist(), refusal],
        "hook": hooked.json["value"][1],
        "no_token": server.infer("picky", seeded(1, 4)).status,
        "bad_input": server.infer("picky", seeded(1, 5), TOKEN).refusal,
    }


def reserved_cpus():
    script = f"import ray; ray.init({CLUSTER!r}); print(ray.available_resources().get('CPU', 0))"
    printed = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout
    return 2 - float(printed.splitlines()[-1])


def main(models):
    assert [name for _, name in socket.if_nameindex() if psutil.net_if_stats()[name].isup] == ["lo"]
    home = Path.home()
    assert (home / "ray_bootstrap_config.yaml").read_text() == "{}"
    with contextlib.ExitStack() as stack:
        options = ["--head", "--port=6390", "--include-dashboard=false", f"--temp-dir={home}/ray"]
        start_node(stack, HEAD, *options)
        other = start_node(stack, OTHER, f"--address={CLUSTER}")

        (source := home / "source").mkdir()
        for name in ("picky.onnx", "scores.py"):
            shutil.copy(models / name, source)
        arguments = ["picky.onnx", "--hook", "scores:Scores", "--port", 8000, "--grpc-port", 8001]
        env = {"OARLOCK_TOKEN": "opensesame"}
        server = stack.enter_context(Server(*arguments, "--ray", CLUSTER, env=env, cwd=source))

        workers = [each for each in family(other) if "worker/main.py" in str(each.cmdline())]
        seen = {
            "workers_on_other_node": len(workers),
            "reserved_cpus": reserved_cpus(),
            "before": [ask(server, seed) for seed in range(60)],
            **try_protocols(server),
        }
        end(other)
        seen["after"] = [ask(server, seed) for seed in range(60)]
        seen["exit"] = server.stop()
    print(json.dumps(seen))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
