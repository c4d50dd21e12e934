"""Reading elements at given indices."""

from oarlock.converters.translator.builder import Builder
from oarlock.converters.translator.registry import legacy, operator, pir
from oarlock.converters.translator.value import Value


@operator(pir("gather", "x index axis"), legacy("gather", axis="Axis|axis"))
def gather(b: Builder, x: Value, index: Value, axis: int = 0) -> Value:
    return b.gather(x, b.flatten(index) if index.rank == 2 else index, axis)
