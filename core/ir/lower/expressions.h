#pragma once

#include "core/ir/lower/lowering.h"

namespace tidepool::ir {

/// Emits the expression and says where its value is. That may be a variable of the game, so it is
/// good only until the next write.
Place lowerValue(Lowering& lowering, const code::Expr& expression);

/// A bool that outlasts the temporaries it took to work out.
Place lowerCondition(Lowering& lowering, const code::Expr& expression);

/// Values that are worked out one after another and then used together.
///
/// Each must be as it was when its turn came. Most need no copy for that, so the copy is put in
/// afterwards, and only if a later operand turned out to write something.
class Operands {
public:
    explicit Operands(Lowering& lowering) : m_lowering(lowering) {}

    void add(const code::Expr& expression);
    std::vector<Place> finish();

private:
    struct Operand {
        Place place;
        std::size_t position;
        int writeCount;
    };

    Lowering& m_lowering;
    std::vector<Operand> m_operands;
};

std::vector<Place> lowerOperands(Lowering& lowering, const std::vector<code::ExprPtr>& expressions);

} // namespace tidepool::ir
