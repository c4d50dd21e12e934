"""A drop-in for `paddle.inference` on CPUs, which needs no Paddle.

from oarlock import inference

predictor = inference.create_predictor(inference.Config("model.pdmodel", "model.pdiparams"))
"""

from oarlock.core import VERSION
from oarlock.inference.config import Config
from oarlock.inference.enums import DataType, PlaceType, PrecisionType, get_num_bytes_of_data_type
from oarlock.inference.predictor import Predictor, PredictorPool, create_predictor
from oarlock.inference.tensor import Tensor

__all__ = [
    "Config",
    "DataType",
    "PlaceType",
    "PrecisionType",
    "Predictor",
    "PredictorPool",
    "Tensor",
    "create_predictor",
    "get_num_bytes_of_data_type",
    "get_version",
]


def get_version() -> str:
    return f"version: oarlock {VERSION}\n"
