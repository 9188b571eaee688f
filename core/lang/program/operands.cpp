#include "core/lang/program/operands.h"

#include "core/base/overloaded.h"

namespace tidepool::code {

void forEachOperand(const Expr& expression, const std::function<void(const Expr&)>& visit)
{
    const auto each = [&](const auto&... operands) { ((operands ? visit(*operands) : void()), ...); };
    const auto all = [&](const std::vector<ExprPtr>& operands) {
        for (const ExprPtr& operand : operands)
            visit(*operand);
    };
    const auto values = [&](const auto& items) {
        for (const auto& item : items)
            visit(*item.value);
    };
    std::visit(Overloaded{
                   [](const Invalid&) {},
                   [](const Constant&) {},
                   [](const VariableRef&) {},
                   [](const This&) {},
                   [](const AmbientRandom&) {},
                   [](const TargetValue&) {},
                   [&](const FieldRef& node) { each(node.base); },
                   [&](const Swizzle& node) { each(node.base); },
                   [&](const Element& node) { each(node.container, node.index); },
                   [&](const Count& node) { each(node.container); },
                   [&](const Operate& node) { all(node.operands); },
                   [&](const Conditional& node) { each(node.condition, node.whenTrue, node.whenFalse); },
                   [&](const Convert& node) { each(node.operand); },
                   [&](const Compose& node) { all(node.parts); },
                   [&](const Record& node) { values(node.initializers); },
                   [&](const Collection& node) { all(node.items); },
                   [&](const Interpolation& node) { values(node.parts); },
                   [&](const Assign& node) { each(node.target, node.value); },
                   [&](const Call& node) { values(node.arguments); },
                   [&](const Sequence& node) { each(node.result); },
                   [&](const Spawn& node) { all(node.values); },
                   [&](const ComponentCall& node) { each(node.entity, node.value); },
                   [&](const Send& node) { each(node.target, node.value); },
               },
               expression.node);
}

const Expr* baseOf(const Expr& place)
{
    if (const auto* field = std::get_if<FieldRef>(&place.node))
        return field->base.get();
    if (const auto* swizzle = std::get_if<Swizzle>(&place.node))
        return swizzle->base.get();
    const auto* element = std::get_if<Element>(&place.node);
    return element ? element->container.get() : nullptr;
}

bool isLocalField(const Expr& expression)
{
    const auto* field = std::get_if<FieldRef>(&expression.node);
    return field && field->base->type->fields[field->field].attributes.local;
}

} // namespace tidepool::code
