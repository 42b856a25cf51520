"""A numba type for 512 bits, which LLVM turns into the widest vector instructions that the processor has.

Rows of bits in a proof are only a few blocks long: too short for the compiler to vectorise a plain loop well.
"""

import operator
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

LANES = 8  # of 64 bits
_VECTOR = ir.VectorType(ir.IntType(64), LANES)


class _Block(types.Type):
    def __init__(self) -> None:
        super().__init__("Block")


BLOCK = _Block()
register_model(_Block)(lambda manager, kind: models.PrimitiveModel(manager, kind, _VECTOR))


def _define(operation: Any, instruction: str, operands: int) -> None:
    """Make a Python operator work lane by lane."""

    def typer(context: Any) -> Any:
        if operands == 1:
            return lambda a: BLOCK if a == BLOCK else None
        return lambda a, b: BLOCK if a == b == BLOCK else None

    type_callable(operation)(typer)
    lower_builtin(operation, *[BLOCK] * operands)(lambda _, builder, __, args: getattr(builder, instruction)(*args))


_define(operator.and_, "and_", 2)
_define(operator.or_, "or_", 2)
_define(operator.add, "add", 2)
_define(operator.invert, "not_", 1)


def _address(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    array = context.make_array(signature.args[0])(context, builder, args[0])
    return builder.bitcast(builder.gep(array.data, [args[1]]), _VECTOR.as_pointer())


def _call(builder: Any, name: str, result: Any, block: Any) -> Any:
    function = cgutils.get_or_insert_function(builder.module, ir.FunctionType(result, [_VECTOR]), f"{name}.v{LANES}i64")
    return builder.call(function, [block])


@intrinsic
def zeros(_: Any) -> Any:
    return BLOCK(), lambda *_: ir.Constant(_VECTOR, None)


@intrinsic
def load(_: Any, array: Any, start: Any) -> Any:
    """The block that starts at an index of a flat array."""
    return BLOCK(array, types.int64), lambda *call: call[1].load(_address(*call), align=8)


@intrinsic
def store(_: Any, array: Any, start: Any, block: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, args: Any) -> None:
        builder.store(args[2], _address(context, builder, signature, args), align=8)

    return types.void(array, types.int64, BLOCK), build


@intrinsic
def ones_by_lane(_: Any, block: Any) -> Any:
    return BLOCK(BLOCK), lambda _, builder, __, args: _call(builder, "llvm.ctpop", _VECTOR, args[0])


@intrinsic
def sum_of_lanes(_: Any, block: Any) -> Any:
    add = "llvm.vector.reduce.add"
    return types.int64(BLOCK), lambda _, builder, __, args: _call(builder, add, ir.IntType(64), args[0])


@intrinsic
def larger_by_half_lane(_: Any, a: Any, b: Any) -> Any:
    """With each block read as sixteen unsigned numbers of 32 bits: the larger of each pair."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        first, second = (builder.bitcast(block, ir.VectorType(ir.IntType(32), 2 * LANES)) for block in args)
        return builder.bitcast(builder.select(builder.icmp_unsigned(">", first, second), first, second), _VECTOR)

    return BLOCK(BLOCK, BLOCK), build
