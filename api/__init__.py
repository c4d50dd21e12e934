"""Take a PaddlePaddle or ONNX model to production on CPUs."""
