"""Variables that must be set before a runtime is imported."""

# ONNX Runtime and OpenVINO send telemetry unless told not to.
OFFLINE = {"ORT_DISABLE_TELEMETRY": "1", "OPENVINO_TELEMETRY_OPTOUT": "1"}
