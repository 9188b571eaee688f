#pragma once

#include <cstdint>

namespace tidepool {

/// The primitive computations. The constant evaluator and the JIT each define all of them, bit for
/// bit alike, and the rest of `Math` is Tide code on top.
///
/// Each works on scalars of one type, and lane by lane on vectors, colours and matrices, where a
/// scalar operand stands for every lane. None traps.
enum class Operation : std::uint8_t {
    Add,
    Subtract,
    Multiply,
    Divide,    ///< Integers: by zero gives 0, and the lowest by -1 gives the lowest.
    Remainder, ///< Integers only: by zero or -1 gives 0.
    Negate,
    Not,        ///< Of a bool, or of an integer's bits.
    And,        ///< Of integers, or of two bools that are both evaluated.
    Or,         ///< As And.
    Xor,        ///< As And.
    ShiftLeft,  ///< The count has the left side's type, and is masked to its width.
    ShiftRight, ///< Arithmetic; the count as for ShiftLeft.

    // These give one bool. Equal holds when every lane is equal, and also takes text.
    Equal,
    NotEqual,
    Less,
    LessEqual,
    Greater,
    GreaterEqual,

    // The prelude binds the rest with [Intrinsic], by these names. All but the last take floats.
    Abs,
    Floor,
    Ceil,
    Trunc,
    Round, ///< Ties go to the even neighbour.
    Sqrt,
    // SLEEF's Sleef_cinz_*f1_u10purec functions.
    Sin,
    Cos,
    Tan,
    Asin,
    Acos,
    Atan,
    Atan2,
    Exp,
    Exp2,
    Log,
    Log2,
    Log10,
    Pow,
    AsInt, ///< Every NaN gives 0x7FC00000.
    AsFloat,
};

} // namespace tidepool
