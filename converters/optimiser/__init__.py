"""Rewrite a translated graph so that runtimes spend their time on arithmetic.

A variant names a list of rewrites; `pipeline.optimise` applies one. This module needs neither
numpy nor onnx.
"""

from collections.abc import Mapping

# No rewriting: one or more nodes for each Paddle operator.
PLAIN = "plain"
# Standard ONNX only, and good in every runtime.
PORTABLE = "portable"

# The variants worth timing in each runtime, the best default first.
VARIANTS: Mapping[str, tuple[str, ...]] = {
    "onnxruntime": (PORTABLE,),
    "openvino": (PORTABLE,),
}
