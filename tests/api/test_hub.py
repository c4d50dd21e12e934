"""MODEL as hf:ORG/NAME. These tests download from Hugging Face."""

import numpy as np
import pytest

from support.cli import oarlock
from support.hidden import oarlock_without

MINILM = "hf:Xenova/all-MiniLM-L6-v2"


def test_a_sentence_encoder_runs_and_is_kept_for_offline_use(tmp_path):
    # "a cat", "a kitten" and "the economy", between [CLS] and [SEP].
    ids = np.array([[101, 1037, 4937, 102], [101, 1037, 18401, 102], [101, 1996, 4610, 102]])
    arrays = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
    np.savez(tmp_path / "in.npz", **arrays)
    oarlock("run", MINILM, "-i", tmp_path / "in.npz", "-o", tmp_path / "out.npz")
    means = np.load(tmp_path / "out.npz")["last_hidden_state"].mean(1)
    cat, kitten, economy = means / np.linalg.norm(means, axis=1, keepdims=True)
    assert cat @ kitten > cat @ economy + 0.3

    for name in (MINILM, f"{MINILM}/onnx/model.onnx"):
        report = oarlock("inspect", name, "--json", env={"HF_HUB_OFFLINE": 1}).json
        assert [each["name"] for each in report["inputs"]] == list(arrays)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        (f"{MINILM}/onnx/modl.onnx", "did you mean 'onnx/model.onnx'"),
        ("hf:timm/resnet18.a1_in1k", "holds no Paddle, ONNX or OpenVINO model"),
        ("hf:MiniLM", "hf:ORG/NAME"),
    ],
)
def test_a_wrong_name_is_explained(name, expected):
    assert expected in oarlock("inspect", name, expect=2).stderr


def test_offline_with_nothing_cached(tmp_path):
    env = {"HF_HUB_OFFLINE": 1, "HF_HUB_CACHE": tmp_path}
    assert "cannot download" in oarlock("inspect", MINILM, env=env, expect=2).stderr


def test_without_the_client():
    outcome = oarlock_without(("huggingface",), "inspect", MINILM, expect=3)
    assert "pip install huggingface-hub" in outcome.stderr
