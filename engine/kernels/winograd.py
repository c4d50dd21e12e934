"""3×3 convolutions by Winograd's minimal filtering: 36 products for a 4×4 tile, instead of 144."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial

import numpy as np

from oarlock.core.tensor import Array
from oarlock.engine.kernels.dense import filters_of
from oarlock.engine.kernels.finishing import Finish
from oarlock.engine.kernels.images import Image, Layout
from oarlock.engine.kernels.ir import Function, Value, splat, vector
from oarlock.engine.kernels.layer import Call, Layer, Memory, Share, moved
from oarlock.engine.kernels.products import Products, blocks_of
from oarlock.engine.kernels.target import CACHE_LINE, Target
from oarlock.engine.kernels.windows import Window

# For each side of a tile of results, the finite points at which polynomials are evaluated. Near 1
# and exact in binary, they keep the rounding error close to that of the direct sum.
POINTS = {2: (0, 1, -1), 3: (0, 0.75, -0.75, 1.5), 4: (0, 0.625, -0.625, 1.5, -1.5)}
# Weights up to this size stay in the cache, so a few tiles at a time can use them.
_CACHED_WEIGHTS = 640 * 1024
_FEW_TILES, _MANY_TILES = 14, 56
# In vector instructions: transforming one vector of a point, and fetching one weight from memory.
_TRANSFORM_COST, _WEIGHT_COST = 12, 1.6


def evaluation(side: int, terms: int) -> Array:
    """Takes a polynomial's coefficients to its values at the points, and then at infinity."""
    return np.vstack([np.vander(POINTS[side], terms, increasing=True), np.eye(terms)[-1]])


@cache
def _transforms(side: int) -> tuple[Array, Array, Array]:
    """For the image, the filters and the results. The filters' takes over the image's scales."""
    image = np.linalg.inv(evaluation(side, side + 2)).T
    image[np.abs(image) < 1e-12] = 0
    scales = np.array([row[row != 0][-1] for row in image])[:, None]
    return image / scales, evaluation(side, 3) * scales, evaluation(side, side).T


def _combine(f: Function, factors: Array, values: Sequence[Value | None], width: int) -> Value:
    """None stands for zeros."""
    terms = [(c, x) for c, x in zip(factors.tolist(), values, strict=True) if c and x is not None]
    if not terms:
        return splat(0, width)
    (factor, total), *rest = sorted(terms, key=lambda term: term[0] != 1)
    if factor != 1:
        total = f.op("fmul", total, splat(factor, width))
    for factor, x in rest:
        total = (
            f.op("fadd", total, x)
            if factor == 1
            else f.multiply_add(x, splat(factor, width), total)
        )
    return total


@dataclass(frozen=True)
class Enter:
    """Transforms tiles that lie side by side. Arguments: their count, the first point, each row."""

    target: Target
    side: int
    source: Layout
    channels: int
    # The columns of a tile that are in the image.
    inside: range
    points: Layout
    point_bytes: int

    def write(self, f: Function) -> None:
        span, matrix, lanes = self.side + 2, _transforms(self.side)[0], self.target.lanes
        count, pointers = f.argument(), [f.address() for _ in range(1 + span)]

        def transform(width: int, pointers: list[Value]) -> None:
            points, *rows = pointers
            columns: list[list[Value] | None] = [None] * span
            for column in self.inside:
                pixels = [self.source.load(f, row, column, 0, width) for row in rows]
                columns[column] = [_combine(f, factors, pixels, width) for factors in matrix]
            for down in range(span):
                values = [column[down] if column else None for column in columns]
                for point, factors in enumerate(matrix, down * span):
                    f.store(_combine(f, factors, values, width), points, point * self.point_bytes)

        def transform_tile(pointers: list[Value]) -> None:
            whole, rest = divmod(self.channels, lanes)
            pointers = f.sweep(whole, pointers, [4 * lanes] * (1 + span), partial(transform, lanes))
            if rest:
                transform(rest, pointers)

        strides = [self.points.pixel, *[self.side * self.source.pixel] * span]
        f.sweep(count, pointers, strides, transform_tile)


@dataclass(frozen=True)
class Leave:
    """Transforms them back. Arguments: their count, the first point, bias, each row's finish's."""

    target: Target
    side: int
    channels: int
    finish: Finish
    # How much of a tile is in the result.
    rows: int
    columns: int
    points: Layout
    point_bytes: int

    def write(self, f: Function) -> None:
        span, matrix, lanes = self.side + 2, _transforms(self.side)[2], self.target.lanes
        count, pointers = f.argument(), [f.address(), f.address()]
        pointers += [x for _ in range(self.rows) for x in self.finish.addresses(f)]
        each = len(self.finish.layouts)

        def transform(width: int, pointers: list[Value]) -> None:
            points, bias, *results = pointers
            columns = []
            for column in range(span):
                offsets = range(
                    column * self.point_bytes, span**2 * self.point_bytes, span * self.point_bytes
                )
                values = [f.load(points, offset, vector(width)) for offset in offsets]
                columns.append([_combine(f, x, values, width) for x in matrix[: self.rows]])
            shift = f.load(bias, 0, vector(width))
            for row, line in enumerate(zip(*columns, strict=True)):
                for pixel, factors in enumerate(matrix[: self.columns]):
                    total = f.op("fadd", _combine(f, factors, line, width), shift)
                    self.finish.store(f, total, results[row * each : (row + 1) * each], pixel)

        def transform_tile(pointers: list[Value]) -> None:
            strides = [4 * lanes, 4 * lanes, *self.finish.channel_strides(lanes) * self.rows]
            whole, rest = divmod(self.channels, lanes)
            pointers = f.sweep(whole, pointers, strides, partial(transform, lanes))
            if rest:
                transform(rest, pointers)

        strides = [self.points.pixel, 0, *self.finish.pixel_strides(self.side) * self.rows]
        f.sweep(count, pointers, strides, transform_tile)


class Winograd(Layer):
    """With a stride of 1 and a padding of 1."""

    name = "WinogradConv"
    can_share_channels = True

    def __init__(
        self, target: Target, source: Image, side: int, weight: Array, bias: Array
    ) -> None:
        super().__init__(target, [source], Image(source.height, source.width, len(weight)))
        self.row_step = self._side = side
        self._weight, self._bias = weight, bias
        self._span = side + 2
        self._across = Window(source.width, -(-source.width // side), self._span, side, before=1)
        self.weight_bytes = weight.nbytes // 9 * self._span**2

    def source_rows(self, rows: range) -> range:
        return range(max(rows.start - 1, 0), min(rows.stop + 1, self.result.height))

    def row_operations(self) -> float:
        filters, channels = self._weight.shape[:2]
        point = ((channels + 10) * filters + 10 * channels) / self.target.lanes
        return float(point * self._span**2 * self._across.results / self._side)

    @cached_property
    def _filters(self) -> Array:
        """[points, channels, filters]"""
        matrix = _transforms(self._side)[1]
        taps = self._weight.transpose(2, 3, 1, 0)
        return np.tensordot(np.kron(matrix, matrix).astype("float32").reshape(-1, 3, 3), taps)

    def calls(self, rows: range, share: Share, memory: Memory) -> Iterator[Call]:
        filters = filters_of(share, self.result.channels, self.target.lanes)
        if not filters:
            return
        tiles = [(top, x) for top in rows[:: self._side] for x in range(self._across.results)]
        at_once = _FEW_TILES if self.weight_bytes <= _CACHED_WEIGHTS else _MANY_TILES
        entering, leaving = (
            Image(1, at_once, count) for count in (self.sources[0].channels, len(filters))
        )
        # An odd number of cache lines apart, the points fall into different sets.
        sizes = [each.row_bytes | CACHE_LINE for each in (entering, leaving)]
        first = memory.scratch(self._span**2 * sum(sizes))
        before = _Points(first, entering.layout, sizes[0])
        after = _Points(first + self._span**2 * sizes[0], leaving.layout, sizes[1])
        for start in range(0, len(tiles), at_once):
            lot = tiles[start : start + at_once]
            yield from self._enter(lot, rows, before, memory)
            yield from self._multiply(len(lot), filters, before, after, memory)
            yield from self._leave(lot, rows, filters, after, memory)

    def _runs(self, lot: Sequence[tuple[int, int]]) -> Iterator[tuple[int, int, int, int]]:
        """Tiles of one row and shape: the first's place in the lot, top and column; their count."""
        start = 0
        for end in range(1, len(lot) + 1):
            top, column = lot[start]
            shape = self._across.tile(column, 1)
            if end == len(lot) or lot[end][0] != top or self._across.tile(lot[end][1], 1) != shape:
                yield start, top, column, end - start
                start = end

    def _enter(
        self, lot: Sequence[tuple[int, int]], rows: range, points: "_Points", memory: Memory
    ) -> Iterator[Call]:
        (source,), needed = self.sources, self.source_rows(rows)
        zeros = memory.constant(
            source.row_bytes, partial(np.zeros, source.row_bytes, "uint8")
        ).start
        for place, top, column, count in self._runs(lot):
            inside = self._across.tile(column, 1).inside
            kernel = Enter(
                self.target,
                self._side,
                source.layout,
                source.channels,
                inside,
                points.layout,
                points.step,
            )
            skipped = (column * self._side - 1) * source.layout.pixel
            sources = [
                skipped + (memory.row(source, row) if row in needed else zeros)
                for row in range(top - 1, top - 1 + self._span)
            ]
            yield Call(kernel, [count, points.start + place * points.layout.pixel, *sources])

    def _multiply(
        self, tiles: int, filters: range, before: "_Points", after: "_Points", memory: Memory
    ) -> Iterator[Call]:
        channels, blocks = self.sources[0].channels, []
        for block, fold in blocks_of(self.target, len(filters), tiles, channels, channels % 2 == 0):
            kernel = Products(
                self.target,
                Window(tiles, tiles),
                before.layout,
                channels,
                len(block),
                Finish(after.layout),
                fold,
                has_bias=False,
                prefetches=self.weight_bytes > _CACHED_WEIGHTS,
            )
            part = filters[block.start : block.stop]
            weights = memory.constant((self, part, fold), partial(self._pack, kernel, part))
            blocks.append(
                (4 * block.start, kernel, weights, kernel.turns_per_row * kernel.prefetches)
            )
        for point in range(self._span**2):
            for skipped, kernel, weights, turns in blocks:
                size = len(weights) // self._span**2
                own = weights[point * size : (point + 1) * size]
                result = after.start + point * after.step + skipped
                arguments = [0, 0, own.start, 0, result, 1, before.start + point * before.step]
                yield Call(kernel, arguments, own, turns)

    def _pack(self, kernel: Products, filters: range) -> Array:
        """The points take the place of a filter's rows."""
        return kernel.pack(self._filters[:, :, filters.start : filters.stop].T[..., None])

    def _leave(
        self,
        lot: Sequence[tuple[int, int]],
        rows: range,
        filters: range,
        points: "_Points",
        memory: Memory,
    ) -> Iterator[Call]:
        finish, side = self.finish(), self._side
        bias = memory.constant(self, self._bias.copy).start + 4 * filters.start
        for place, top, column, count in self._runs(lot):
            written = range(top, min(top + side, rows.stop))
            columns = min(side, self.result.width - column * side)
            kernel = Leave(
                self.target,
                side,
                len(filters),
                finish,
                len(written),
                columns,
                points.layout,
                points.step,
            )
            skipped = moved(
                finish.pixel_strides(column * side), finish.channel_strides(filters.start)
            )
            results = [
                x for row in written for x in moved(self.finish_addresses(memory, row), skipped)
            ]
            yield Call(kernel, [count, points.start + place * points.layout.pixel, bias, *results])


@dataclass(frozen=True)
class _Points:
    """For each point, `step` bytes apart, a row that has a pixel for each tile."""

    start: int
    layout: Layout
    step: int


def best_side(target: Target, source: Image, filters: int) -> int | None:
    """The side of the quickest tile; None if the direct sum is quicker."""
    channels = source.channels

    def cost(tiles: int, points: int, transforms: int) -> float:
        work = (
            tiles * points * (channels * filters + transforms * (channels + filters)) / target.lanes
        )
        # Small images use each weight so few times that memory sets the pace.
        return max(work, points * channels * filters * _WEIGHT_COST)

    costs: dict[int | None, float] = {None: cost(source.height * source.width, 9, 0)}
    for side in POINTS:
        tiles = -(-source.height // side) * -(-source.width // side)
        costs[side] = cost(tiles, (side + 2) ** 2, _TRANSFORM_COST)
    return min(costs, key=costs.__getitem__)
