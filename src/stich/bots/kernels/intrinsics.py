"""Machine instructions that Numba has no words for: bit counts and whole-row arithmetic.

They are written in LLVM's portable form, so they compile for any processor.
"""

from collections.abc import Callable, Iterator
from typing import Any

from llvmlite import ir  # type: ignore[import-untyped]
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic as numba_intrinsic

from stich.bots.kernels.layout import WIDTH

intrinsic: Callable[[Callable[..., Any]], Callable[..., Any]] = numba_intrinsic

_WORD = ir.IntType(64)
_FLOAT = ir.FloatType()
_ROW = ir.VectorType(_FLOAT, WIDTH)
_ZEROS = ir.Constant(_ROW, None)
_ZERO_IS_DEFINED = ir.Constant(ir.IntType(1), 0)


@intrinsic
def count(_typing: Any, _mask: Any) -> Any:
    """`count(mask)`: how many bits are set."""
    return types.int64(types.int64), lambda _c, builder, _s, args: builder.ctpop(args[0])


@intrinsic
def lowest(_typing: Any, _mask: Any) -> Any:
    """`lowest(mask)`: the lowest bit that is set, or 64."""

    def generate(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        return builder.cttz(args[0], _ZERO_IS_DEFINED)

    return types.int64(types.int64), generate


@intrinsic
def highest(_typing: Any, _mask: Any) -> Any:
    """`highest(mask)`: the highest bit that is set, or -1."""

    def generate(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        return builder.sub(_WORD(63), builder.ctlz(args[0], _ZERO_IS_DEFINED))

    return types.int64(types.int64), generate


def _rows(context: Any, builder: Any, kind: Any, array: Any) -> Any:
    """A pointer to the first row of a float32 array."""
    return builder.bitcast(
        context.make_array(kind)(context, builder, array).data, _ROW.as_pointer()
    )


def _flatten(builder: Any, kind: Any, value: Any) -> Iterator[tuple[Any, Any]]:
    if isinstance(kind, types.BaseTuple):
        for index, member in enumerate(kind):
            yield from _flatten(builder, member, builder.extract_value(value, index))
    else:
        yield kind, value


@intrinsic
def write_row(_typing: Any, row: Any, values: Any) -> Any:
    """`write_row(row, values)`: fill a row from nested tuples of numbers, then with zeros."""

    def generate(context: Any, builder: Any, _signature: Any, args: Any) -> None:
        numbers = [
            context.cast(builder, value, kind, types.float32)
            for kind, value in _flatten(builder, values, args[1])
        ]
        if len(numbers) > WIDTH:
            raise ValueError(f"{len(numbers)} features don't fit a row of {WIDTH}")
        data = context.make_array(row)(context, builder, args[0]).data
        for index, number in enumerate(numbers + [_FLOAT(0)] * (WIDTH - len(numbers))):
            builder.store(number, builder.gep(data, [_WORD(index)]))

    return types.void(row, values), generate


@intrinsic
def dense(_typing: Any, out: Any, inputs: Any, weights: Any, bias: Any, _rectify: Any) -> Any:
    """`dense(out, inputs, weights, bias, rectify)`: `out = inputs @ weights + bias`.

    With `rectify`, negative results become 0. The sum stays in registers, and inputs that are
    0 (about half) cost nothing: their rows of `weights` are never read.
    """

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> None:
        target, source, matrix, offset = (
            _rows(context, builder, signature.args[index], args[index]) for index in range(4)
        )
        total = cgutils.alloca_once_value(builder, builder.load(offset, align=4))
        nonzero = builder.fcmp_ordered("!=", builder.load(source, align=4), _ZEROS)
        pending = cgutils.alloca_once_value(builder, builder.bitcast(nonzero, _WORD))
        test, body, done = (builder.append_basic_block() for _ in range(3))
        builder.branch(test)
        with builder.goto_block(test):
            bits = builder.load(pending)
            builder.cbranch(builder.icmp_unsigned("!=", bits, _WORD(0)), body, done)
        with builder.goto_block(body):
            index = builder.cttz(bits, _ZERO_IS_DEFINED)
            number = builder.load(
                builder.gep(builder.bitcast(source, _FLOAT.as_pointer()), [index])
            )
            row = builder.load(builder.gep(matrix, [index]), align=4)
            product = builder.fmul(_splat(builder, number), row, flags=["contract"])
            builder.store(builder.fadd(builder.load(total), product, flags=["contract"]), total)
            builder.store(builder.and_(bits, builder.sub(bits, _WORD(1))), pending)
            builder.branch(test)
        builder.position_at_end(done)
        result = builder.load(total)
        rectified = builder.select(builder.fcmp_ordered(">", result, _ZEROS), result, _ZEROS)
        builder.store(builder.select(args[4], rectified, result), target, align=4)

    return types.void(out, inputs, weights, bias, types.boolean), generate


def _splat(builder: Any, number: Any) -> Any:
    lane = ir.IntType(32)
    first = builder.insert_element(_ZEROS, number, lane(0))
    return builder.shuffle_vector(first, _ZEROS, ir.Constant(ir.VectorType(lane, WIDTH), None))
