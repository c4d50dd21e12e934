"""Whole small detectors, from the image to the rows of boxes, as PaddleDetection exports them."""

from support.architectures import F, conv_block, nn
from support.parity import paddle

ops = paddle.vision.ops
CLASSES = 3


def multiclass_nms(boxes, scores, counts=None):
    """`paddle.vision.ops` lacks it, so each dialect's operator is called directly."""
    rule = {
        "score_threshold": 0.2, "nms_top_k": 50, "keep_top_k": 12, "nms_threshold": 0.5,
        "normalized": True, "nms_eta": 1.0, "background_label": -1,
    }  # fmt: skip
    if paddle.framework.in_dynamic_or_pir_mode():
        rows, _, found = paddle._C_ops.multiclass_nms3(boxes, scores, counts, *rule.values())
        return rows, found
    helper = paddle.base.layer_helper.LayerHelper("multiclass_nms3")
    rows, index, found = map(
        helper.create_variable_for_type_inference, ["float32", "int32", "int32"]
    )
    inputs = {"BBoxes": boxes, "Scores": scores} | ({} if counts is None else {"RoisNum": counts})
    outputs = {"Out": rows, "Index": index, "NmsRoisNum": found}
    helper.append_op(type="multiclass_nms3", inputs=inputs, outputs=outputs, attrs=rule)
    return rows, found


class Pyramid(nn.Layer):
    """Features at strides 4 and 8."""

    def __init__(self):
        super().__init__()
        self.fine, self.coarse = conv_block(3, 8, 4, nn.LeakyReLU), conv_block(8, 8, 2, nn.Mish)

    def forward(self, image):
        fine = self.fine(image)
        coarse = self.coarse(fine)
        return {4: fine + F.interpolate(coarse, scale_factor=2.0), 8: coarse}


class Yolo(nn.Layer):
    """As YOLOv3, or PP-YOLO with its matrix NMS."""

    def __init__(self, has_matrix_nms):
        super().__init__()
        self.pyramid, self.head = Pyramid(), nn.Conv2D(8, 2 * (5 + CLASSES), 1)
        self.has_matrix_nms = has_matrix_nms

    def forward(self, image, size):
        boxes, scores = [], []
        for stride, x in self.pyramid(image).items():
            anchors = [2 * stride, 3 * stride, 4 * stride, 2 * stride]
            found = ops.yolo_box(
                self.head(x) * 0.3, size.astype("int32"), anchors, CLASSES, 0.01, stride
            )
            boxes.append(found[0])
            scores.append(found[1].transpose([0, 2, 1]))
        boxes, scores = paddle.concat(boxes, 1), paddle.concat(scores, 2)
        if self.has_matrix_nms:
            return ops.matrix_nms(boxes, scores, 0.2, 0.1, 50, 12, background_label=-1)[:2]
        return multiclass_nms(boxes, scores)


class Rcnn(nn.Layer):
    """As Faster R-CNN with a feature pyramid."""

    def __init__(self):
        super().__init__()
        self.pyramid, self.rpn = Pyramid(), nn.Conv2D(8, 2 + 2 * 4, 1)
        self.head = nn.Linear(8 * 2 * 2, CLASSES + 4)

    def propose(self, x, image, size):
        anchors, variances = ops.prior_box(x, image, [10.0], [60.0])
        anchors = anchors * paddle.tile(size[0].flip(0), [2])
        scores, deltas = paddle.split(self.rpn(x), [2, 8], 1)
        rois, _, counts = ops.generate_proposals(
            F.sigmoid(scores * 0.3), deltas, size, anchors, variances, 60, 15, return_rois_num=True
        )
        return rois, counts

    def forward(self, image, size):
        levels = self.pyramid(image)
        rois, counts = self.propose(levels[4], image, size)
        shares, order, share_counts = ops.distribute_fpn_proposals(
            rois, 2, 3, 3, 16, rois_num=counts
        )
        pooled = [
            ops.roi_align(levels[stride], shares[at], share_counts[at], 2, 1 / stride)
            for at, stride in enumerate(levels)
        ]
        features = paddle.gather(paddle.concat(pooled), order).flatten(1)
        scores, deltas = paddle.split(self.head(features), [CLASSES, 4], 1)
        boxes = ops.box_coder(
            rois, [0.1, 0.1, 0.2, 0.2], deltas.unsqueeze(0), "decode_center_size", False
        )
        boxes = boxes.reshape([-1, 1, 4]).tile([1, CLASSES, 1])
        return multiclass_nms(boxes, F.softmax(scores), counts)
