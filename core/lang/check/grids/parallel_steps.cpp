#include "core/lang/check/grids/parallel_steps.h"

#include "core/lang/analysis/walker.h"
#include "core/lang/check/expressions/places.h"
#include "core/lang/check/expressions/type_traits.h"
#include "core/lang/check/problems/grid_problems.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace tidepool::checker {
namespace {

bool isSameFieldChain(const code::Expr& one, const code::Expr& other)
{
    const auto* field = std::get_if<code::FieldRef>(&one.node);
    const auto* otherField = std::get_if<code::FieldRef>(&other.node);
    if (field && otherField)
        return field->field == otherField->field && isSameFieldChain(*field->base, *otherField->base);
    const auto* root = std::get_if<code::VariableRef>(&one.node);
    const auto* otherRoot = std::get_if<code::VariableRef>(&other.node);
    return root && otherRoot && root->variable == otherRoot->variable;
}

/// Tells which ints are a coordinate of the step's position plus a constant.
class PositionTracker {
public:
    /// A constant, added to one coordinate or to none.
    struct Term {
        std::optional<std::size_t> axis;
        std::int32_t constant = 0;
    };

    explicit PositionTracker(const code::Variable& position)
    {
        for (std::size_t axis = 0; axis < laneCount(*position.type); ++axis)
            m_known[&position].emplace_back(Term{axis});
    }

    void note(const code::Declare& declare)
    {
        if (!declare.value || declare.variable->access != code::Access::Read)
            return;
        std::vector<std::optional<Term>> terms(laneCount(*declare.variable->type));
        for (std::size_t lane = 0; lane < terms.size(); ++lane)
            terms[lane] = termOf(*declare.value, lane);
        m_known[declare.variable] = std::move(terms);
    }

    /// Of an int, or of one lane of a vector of them.
    std::optional<Term> termOf(const code::Expr& value, std::size_t lane) const
    {
        if (laneType(*value.type).kind != TypeKind::Int)
            return std::nullopt;
        lane = value.type->isScalar() ? 0 : lane;
        if (const Value* constant = constantOf(value))
            return Term{.constant =
                            ValueView{&intType(), constant->view().bytes + lane * sizeof(std::int32_t)}
                                .as<std::int32_t>()};
        if (const auto* reference = std::get_if<code::VariableRef>(&value.node)) {
            const auto known = m_known.find(reference->variable);
            return known == m_known.end() ? std::nullopt : known->second[lane];
        }
        if (const auto* field = std::get_if<code::FieldRef>(&value.node))
            return termOf(*field->base, field->field);
        if (const auto* swizzle = std::get_if<code::Swizzle>(&value.node))
            return termOf(*swizzle->base, swizzle->lanes[lane]);
        if (const auto* compose = std::get_if<code::Compose>(&value.node))
            return termAmong(compose->parts, lane);
        const auto* operate = std::get_if<code::Operate>(&value.node);
        return operate ? termOfSum(*operate, lane) : std::nullopt;
    }

private:
    std::optional<Term> termAmong(const std::vector<ExprPtr>& parts, std::size_t lane) const
    {
        std::size_t part = 0;
        for (; part + 1 < parts.size() && lane >= laneCount(*parts[part]->type); ++part)
            lane -= laneCount(*parts[part]->type);
        return termOf(*parts[part], lane);
    }

    std::optional<Term> termOfSum(const code::Operate& sum, std::size_t lane) const
    {
        const bool subtracts = sum.operation == Operation::Subtract;
        if (!subtracts && sum.operation != Operation::Add)
            return std::nullopt;
        const std::optional<Term> left = termOf(*sum.operands.front(), lane);
        const std::optional<Term> right = termOf(*sum.operands.back(), lane);
        if (!left || !right || (right->axis && (left->axis || subtracts)))
            return std::nullopt;
        const std::int64_t added = right->constant;
        return Term{left->axis ? left->axis : right->axis,
                    static_cast<std::int32_t>(left->constant + (subtracts ? -added : added))};
    }

    /// For each variable of the step that never changes, lane by lane.
    std::unordered_map<const code::Variable*, std::vector<std::optional<Term>>> m_known;
};

class StepChecker final : public code::Walker {
public:
    StepChecker(Context& context, const StepShare& share)
        : m_context(context), m_share(share), m_positions(share.position)
    {}

    std::vector<code::Expr*> ownWrites;

private:
    bool enter(const code::Stmt& statement) override
    {
        const auto& node = statement.node;
        const auto refuse = [&](std::string_view deed, std::string_view advice) {
            m_context.report(problem::forbiddenInStep, statement.range, deed, advice);
            return false;
        };
        if (const auto* declare = std::get_if<code::Declare>(&node)) {
            m_locals.insert(declare->variable);
            m_positions.note(*declare);
        } else if (const auto* sort = std::get_if<code::Sort>(&node)) {
            checkWrite(*sort->list);
            return false; // Its block has rules of its own, which are stricter.
        } else if (const auto* each = std::get_if<code::ForEach>(&node); each && each->isParallel) {
            return refuse("contain another", "write 'foreach' or 'for' here");
        } else if (std::holds_alternative<code::ForEachRow>(node)) {
            return refuse("go through a query", "gather what it needs in a list, before the loop");
        } else if (std::holds_alternative<code::Return>(node)) {
            return refuse("return", "'continue' ends the step");
        } else if (std::holds_alternative<code::Break>(node) && !isInInnerLoop(statement.range)) {
            return refuse("break", "'continue' ends the step");
        }
        if (std::holds_alternative<code::Loop>(node) || std::holds_alternative<code::ForEach>(node) ||
            std::holds_alternative<code::Switch>(node))
            m_breakable.push_back(statement.range);
        return true;
    }

    bool enter(const code::Expr& expression) override
    {
        if (const auto* assign = std::get_if<code::Assign>(&expression.node)) {
            checkWrite(*assign->target);
        } else if (const auto* call = std::get_if<code::Call>(&expression.node)) {
            for (const auto& [parameter, value] : call->arguments) {
                if (call->callee->parameters[parameter].variable->access != code::Access::Read)
                    checkWrite(*value);
            }
        } else if (const auto* use = std::get_if<code::ComponentCall>(&expression.node);
                   use && use->verb == code::ComponentCall::Verb::TryGet) {
            checkWrite(*use->value);
        }
        return true;
    }

    bool isInInnerLoop(SourceRange jump) const
    {
        return std::ranges::any_of(
            m_breakable, [&](SourceRange loop) { return jump.begin >= loop.begin && jump.end <= loop.end; });
    }

    void checkWrite(const code::Expr& place)
    {
        const auto* root = std::get_if<code::VariableRef>(&rootOf(place).node);
        if (!root || m_locals.contains(root->variable))
            return;
        for (const code::Expr* part = &place; part; part = baseOf(*part)) {
            const auto* element = std::get_if<code::Element>(&part->node);
            if (element && isSameFieldChain(*element->container, m_share.container) &&
                isInBlock(*element->index)) {
                ownWrites.push_back(element->container.get());
                return;
            }
        }
        m_context.report(problem::writeOutsideStep, place.range, m_context.quote(place.range),
                         describeShare());
    }

    bool isInBlock(const code::Expr& index) const
    {
        for (std::size_t axis = 0; axis < laneCount(*index.type); ++axis) {
            const std::optional<PositionTracker::Term> term = m_positions.termOf(index, axis);
            if (!term || term->axis != axis || term->constant < 0 || term->constant >= m_share.block[axis])
                return false;
        }
        return true;
    }

    std::string describeShare() const
    {
        const std::string own =
            fmt::format("'{}[{}]'", m_context.quote(m_share.container.range), m_share.position.name);
        return std::ranges::max(m_share.block) == 1
                   ? own
                   : fmt::format("{} and the rest of its block, as '{}' plus constants", own,
                                 m_share.position.name);
    }

    Context& m_context;
    const StepShare& m_share;
    PositionTracker m_positions;
    std::unordered_set<const code::Variable*> m_locals;
    std::vector<SourceRange> m_breakable;
};

} // namespace

std::vector<code::Expr*> checkParallelStep(Context& context, const code::Block& step, const StepShare& share)
{
    StepChecker checker(context, share);
    checker.walk(step);
    return std::move(checker.ownWrites);
}

} // namespace tidepool::checker
