"""Sixteen float32 values as one value in a kernel.

These are LLVM's portable vectors: it splits them to suit whatever registers the processor has.
Nothing here checks bounds.
"""

from collections.abc import Callable
from typing import Any, NewType, TypeVar, cast

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model
from numpy.typing import NDArray

LANES = 16

Lanes = NewType("Lanes", object)
Floats = NDArray[np.float32]
Function = TypeVar("Function", bound=Callable[..., Any])

_FLOAT_SIZE = 4
VECTOR = ir.VectorType(ir.FloatType(), LANES)


class _LanesType(types.Type):
    def __init__(self) -> None:
        super().__init__(name="Lanes")


@register_model(_LanesType)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, numba_type: Any) -> None:
        super().__init__(manager, numba_type, VECTOR)


_LANES = _LanesType()


def aligned_floats(count: int) -> Floats:
    """Zeros that start on a cache line, since a load across two lines takes twice as long."""
    spare = np.zeros(count + LANES, np.float32)
    skip = -(spare.ctypes.data // _FLOAT_SIZE) % LANES
    return spare[skip : skip + count]


def _emitted_by(typing: Callable[..., Any]) -> Callable[[Function], Function]:
    """Replace a declaration, which is there for readers and mypy, with its machine code."""

    def replace(_: Function) -> Function:
        return cast(Function, intrinsic(typing))

    return replace


def _address(context: Any, builder: Any, array_type: Any, array: Any, index: Any) -> Any:
    data = context.make_array(array_type)(context, builder, array).data
    return builder.bitcast(builder.gep(data, [index]), VECTOR.as_pointer())


def _load(_: Any, array: Any, index: Any) -> Any:
    def emit(context: Any, builder: Any, _: Any, values: Any) -> Any:
        return builder.load(_address(context, builder, array, *values), align=_FLOAT_SIZE)

    return _LANES(array, types.intp), emit


def _store(_: Any, array: Any, index: Any, lanes: Any) -> Any:
    def emit(context: Any, builder: Any, _: Any, values: Any) -> None:
        builder.store(values[2], _address(context, builder, array, *values[:2]), align=_FLOAT_SIZE)

    return types.none(array, types.intp, _LANES), emit


def _spread(_: Any, number: Any) -> Any:
    def emit(context: Any, builder: Any, _: Any, values: Any) -> Any:
        blank = ir.Constant(VECTOR, ir.Undefined)
        first = builder.insert_element(blank, values[0], ir.IntType(32)(0))
        return builder.shuffle_vector(first, blank, ir.VectorType(ir.IntType(32), LANES)(None))

    return _LANES(types.float32), emit


def _lane_numbers(_: Any) -> Any:
    return _LANES(), lambda *_: VECTOR([float(lane) for lane in range(LANES)])


def _pairwise(operation: Callable[[Any, Any, Any], Any]) -> Callable[..., Any]:
    def typing(_: Any, left: Any, right: Any) -> Any:
        return _LANES(_LANES, _LANES), lambda _, builder, __, values: operation(builder, *values)

    return typing


def emit_larger(builder: Any, left: Any, right: Any) -> Any:
    # A compare and select would become a masked store, which the next load has to wait for.
    signature = ir.FunctionType(VECTOR, [VECTOR, VECTOR])
    maxnum = cgutils.get_or_insert_function(builder.module, signature, f"llvm.maxnum.v{LANES}f32")
    return builder.call(maxnum, [left, right], fastmath=("nnan", "nsz"))


def _where_above(_: Any, left: Any, right: Any, then: Any, otherwise: Any) -> Any:
    def emit(context: Any, builder: Any, _: Any, values: Any) -> Any:
        return builder.select(builder.fcmp_ordered(">", *values[:2]), *values[2:])

    return _LANES(_LANES, _LANES, _LANES, _LANES), emit


@_emitted_by(_load)
def load(array: Floats, index: int) -> Lanes:
    raise NotImplementedError


@_emitted_by(_store)
def store(array: Floats, index: int, lanes: Lanes) -> None:
    raise NotImplementedError


@_emitted_by(_spread)
def spread(number: float) -> Lanes:
    raise NotImplementedError


@_emitted_by(_lane_numbers)
def lane_numbers() -> Lanes:
    raise NotImplementedError


@_emitted_by(_pairwise(ir.IRBuilder.fadd))
def add(left: Lanes, right: Lanes) -> Lanes:
    raise NotImplementedError


@_emitted_by(_pairwise(ir.IRBuilder.fmul))
def multiply(left: Lanes, right: Lanes) -> Lanes:
    raise NotImplementedError


@_emitted_by(_pairwise(ir.IRBuilder.fdiv))
def divide(left: Lanes, right: Lanes) -> Lanes:
    raise NotImplementedError


@_emitted_by(_pairwise(emit_larger))
def larger(left: Lanes, right: Lanes) -> Lanes:
    raise NotImplementedError


@_emitted_by(_where_above)
def where_above(left: Lanes, right: Lanes, then: Lanes, otherwise: Lanes) -> Lanes:
    raise NotImplementedError
