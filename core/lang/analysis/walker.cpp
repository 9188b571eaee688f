#include "core/lang/analysis/walker.h"

#include "core/base/overloaded.h"

namespace tidepool::code {

void Walker::walk(const Block& block)
{
    for (const Stmt& statement : block.statements)
        walk(statement);
}

void Walker::walk(const Stmt& statement)
{
    if (enter(statement))
        walkChildren(statement);
}

void Walker::walk(const Expr& expression)
{
    if (enter(expression))
        walkChildren(expression);
}

void Walker::walkChildren(const Stmt& statement)
{
    std::visit(Overloaded{
                   [&](const Block& node) { walk(node); },
                   [&](const Declare& node) { walkEach({node.value.get()}); },
                   [&](const Evaluate& node) { walk(*node.expression); },
                   [&](const If& node) {
                       walk(*node.condition);
                       walk(node.whenTrue);
                       walk(node.whenFalse);
                   },
                   [&](const Loop& node) {
                       walkEach({node.condition.get()});
                       walk(node.body);
                       walkEach({node.step.get()});
                   },
                   [&](const ForEach& node) {
                       walk(*node.source);
                       walk(node.body);
                   },
                   [&](const ForEachRow& node) { walk(node.body); },
                   [&](const Switch& node) {
                       walk(*node.subject);
                       for (const Switch::Section& section : node.sections)
                           walk(section.body);
                   },
                   [&](const Sort& node) {
                       walk(*node.list);
                       walk(node.comesFirst);
                   },
                   [&](const Return& node) { walkEach({node.value.get()}); },
                   [&](const Defer& node) { walk(*node.call); },
                   [](const Break&) {},
                   [](const Continue&) {},
                   [](const RunBlock&) {},
               },
               statement.node);
}

void Walker::walkChildren(const Expr& expression)
{
    std::visit(Overloaded{
                   [&](const FieldRef& node) { walk(*node.base); },
                   [&](const Swizzle& node) { walk(*node.base); },
                   [&](const Element& node) { walkEach({node.container.get(), node.index.get()}); },
                   [&](const Count& node) { walk(*node.container); },
                   [&](const Operate& node) { walkEach(node.operands); },
                   [&](const Conditional& node) {
                       walkEach({node.condition.get(), node.whenTrue.get(), node.whenFalse.get()});
                   },
                   [&](const Convert& node) { walk(*node.operand); },
                   [&](const Compose& node) { walkEach(node.parts); },
                   [&](const Record& node) {
                       for (const Record::Initializer& initializer : node.initializers)
                           walk(*initializer.value);
                   },
                   [&](const Collection& node) { walkEach(node.items); },
                   [&](const Interpolation& node) {
                       for (const Interpolation::Part& part : node.parts)
                           walk(*part.value);
                   },
                   [&](const Assign& node) { walkEach({node.target.get(), node.value.get()}); },
                   [&](const Call& node) {
                       for (const Call::Argument& argument : node.arguments)
                           walk(*argument.value);
                       if (node.block)
                           walk(*node.block);
                   },
                   [&](const Sequence& node) {
                       for (const Stmt& statement : node.statements)
                           walk(statement);
                       walkEach({node.result.get()});
                   },
                   [&](const Spawn& node) { walkEach(node.values); },
                   [&](const ComponentCall& node) { walkEach({node.entity.get(), node.value.get()}); },
                   [&](const Send& node) { walkEach({node.target.get(), node.value.get()}); },
                   [](const Invalid&) {},
                   [](const Constant&) {},
                   [](const VariableRef&) {},
                   [](const This&) {},
                   [](const AmbientRandom&) {},
                   [](const TargetValue&) {},
               },
               expression.node);
}

void Walker::walkEach(std::initializer_list<const Expr*> expressions)
{
    for (const Expr* expression : expressions) {
        if (expression)
            walk(*expression);
    }
}

void Walker::walkEach(const std::vector<ExprPtr>& expressions)
{
    for (const ExprPtr& expression : expressions)
        walk(*expression);
}

} // namespace tidepool::code
