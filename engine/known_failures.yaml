missing_input:
  match: ['Tensor holds no memory', 'Required inputs \(']
  about_inputs: true
  cause: An input was never given a value.
  fix: Feed every input of the model before each run.
illegal_instruction:
  match: ['Illegal instruction']
  signal: true
  cause: The runtime uses an instruction that this CPU lacks.
  fix: Run `oarlock check`, or use --runtime onnxruntime.
segmentation_fault:
  match: ['Segmentation fault']
  signal: true
  cause: The runtime touched invalid memory.
  fix: Run `oarlock inspect MODEL` to check the files, then try --no-onednn.
