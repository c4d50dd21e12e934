Global:
  model_name: digits
PreProcess:
  transform_ops:
    - DecodeImage:
        img_mode: GRAY
    - ResizeImage:
        size: 8
        interpolation: area
    - NormalizeImage:
        scale: 1/255
        mean: 0
        std: 1
    - ToCHWImage:
PostProcess:
  Topk:
    topk: 3
    label_list: [zero, one, two, three, four, five, six, seven, eight, nine]
