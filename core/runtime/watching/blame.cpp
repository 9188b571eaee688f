#include "core/runtime/watching/blame.h"

#include "core/ecs/values/comparison.h"
#include "core/lang/analysis/walker.h"
#include "core/lang/program/operands.h"

#include <algorithm>
#include <map>
#include <set>

namespace tidepool {
namespace {

/// Finds the places that could make one change.
class WriteFinder final : public code::Walker {
public:
    WriteFinder(const Program& program, const BoundField& field, const Trace::Change& change)
        : m_program(program),
          m_field(field),
          m_change(change),
          m_owner(*std::visit([&](auto id) { return program[id].type; }, field.owner))
    {}

    std::vector<SourceRange> found;

private:
    /// For a variable or a place that overlaps the field: how many steps of the field's path lead to it.
    using Depth = std::size_t;
    using Aliases = std::map<const code::Variable*, Depth>;

    bool isQueued() const { return m_change.author.kind == Author::Kind::QueuedChange; }
    bool isOwner(ComponentId component) const { return m_program[component].type == &m_owner; }

    bool enter(const code::Stmt& statement) override
    {
        if (const auto* sort = std::get_if<code::Sort>(&statement.node);
            sort && !isQueued() && depthOf(*sort->list))
            found.push_back(statement.range);
        return true;
    }

    bool enter(const code::Expr& expression) override
    {
        if (isQueued() ? queues(expression) : writes(expression))
            found.push_back(expression.range);
        if (const auto* call = std::get_if<code::Call>(&expression.node); call && isOfGame(*call->callee))
            follow(*call);
        return true;
    }

    bool isOfGame(const code::Function& function) const
    {
        return function.binding == code::Function::Binding::Body &&
               !m_program.sources->isInPrelude(function.declaredAt);
    }

    void follow(const code::Call& call)
    {
        Aliases aliases = aliasesIn(call);
        if (!m_followed.emplace(call.callee, aliases).second)
            return;
        std::swap(m_aliases, aliases);
        walk(call.callee->body.block);
        std::swap(m_aliases, aliases);
    }

    /// The parameters through which the callee can change the field.
    Aliases aliasesIn(const code::Call& call) const
    {
        Aliases aliases;
        for (const code::Call::Argument& argument : call.arguments) {
            const code::Variable* parameter = call.callee->parameters[argument.parameter].variable;
            if (const std::optional<Depth> depth = depthOf(*argument.value);
                depth && parameter->access != code::Access::Read)
                aliases[parameter] = *depth;
        }
        return aliases;
    }

    bool writes(const code::Expr& expression) const
    {
        if (const auto* assign = std::get_if<code::Assign>(&expression.node))
            return depthOf(*assign->target) && couldGiveResult(*assign->value);
        if (const auto* call = std::get_if<code::Call>(&expression.node))
            return !isOfGame(*call->callee) && !aliasesIn(*call).empty();
        const auto* call = std::get_if<code::ComponentCall>(&expression.node);
        return call && call->verb == code::ComponentCall::Verb::Set && isOwner(call->component);
    }

    bool couldGiveResult(const code::Expr& assigned) const
    {
        const auto* constant = std::get_if<code::Constant>(&assigned.node);
        return !constant || assigned.type != m_field.type ||
               areIdenticalOrNone(constant->value, m_change.after);
    }

    bool queues(const code::Expr& expression) const
    {
        using Verb = code::ComponentCall::Verb;
        const bool isGone = !m_change.after.type();
        if (const auto* call = std::get_if<code::ComponentCall>(&expression.node)) {
            // A new target replaces an exclusive edge, and removing a first edge brings up the next.
            const std::optional<RelationshipTraits>& traits = m_program[call->component].relationship;
            const bool mayAdd = !isGone || (traits && traits->isExclusive && !m_field.target.isNull());
            const bool mayRemove = isGone || (traits && !traits->isExclusive && m_field.target.isNull());
            return isOwner(call->component) &&
                   ((call->verb == Verb::Add && mayAdd) || (call->verb == Verb::Remove && mayRemove));
        }
        if (const auto* call = std::get_if<code::Call>(&expression.node))
            return isGone &&
                   (call->callee->symbol == "Entity.Destroy" || call->callee->name == "Scene.Unload");
        const auto* spawn = std::get_if<code::Spawn>(&expression.node);
        if (!spawn || m_change.before.type())
            return false;
        const Program::SpawnSite& site = m_program.spawnSites[spawn->site];
        return site.instance ||
               std::ranges::any_of(site.components, [&](ComponentId id) { return isOwner(id); });
    }

    std::optional<Depth> depthOf(const code::Expr& place) const
    {
        if (const auto* reference = std::get_if<code::VariableRef>(&place.node)) {
            if (const auto alias = m_aliases.find(reference->variable); alias != m_aliases.end())
                return alias->second;
            const bool isOwn = place.type == &m_owner && reference->variable->access != code::Access::Read;
            return isOwn ? std::optional<Depth>(0) : std::nullopt;
        }
        const code::Expr* base = code::baseOf(place);
        const std::optional<Depth> depth = base ? depthOf(*base) : std::nullopt;
        if (!depth || *depth == m_field.path.size())
            return depth;
        return mayPick(place, m_field.path[*depth]) ? std::optional(*depth + 1) : std::nullopt;
    }

    static bool mayPick(const code::Expr& part, std::size_t step)
    {
        if (const auto* field = std::get_if<code::FieldRef>(&part.node))
            return field->field == step;
        if (const auto* swizzle = std::get_if<code::Swizzle>(&part.node))
            return std::ranges::count(swizzle->lanes, step) > 0;
        const code::Expr& index = *std::get<code::Element>(part.node).index;
        const auto* constant = std::get_if<code::Constant>(&index.node);
        return !constant || index.type->kind != TypeKind::Int ||
               std::cmp_equal(constant->value.view().as<int>(), step);
    }

    const Program& m_program;
    const BoundField& m_field;
    const Trace::Change& m_change;
    const Type& m_owner;
    Aliases m_aliases;
    std::set<std::pair<const code::Function*, Aliases>> m_followed;
};

} // namespace

std::string describe(const Author& author)
{
    switch (author.kind) {
    case Author::Kind::Engine: return "the engine";
    case Author::Kind::Edit: return "your edit";
    case Author::Kind::Code:
        return (author.routine->kind == code::Routine::Kind::System ? "system " : "handler ") +
               author.routine->displayName;
    case Author::Kind::Task: return "task " + author.task->name;
    case Author::Kind::QueuedChange: return "queued by " + author.routine->displayName;
    }
    return {};
}

std::vector<SourceRange> blame(const Trace::Change& change, const FieldAddress& address,
                               const Program& program)
{
    const Author& author = change.author;
    const std::optional<BoundField> field = BoundField::of(address, program);
    if (!author.routine || !field)
        return {};
    WriteFinder finder(program, *field, change);
    finder.walk(author.task ? author.task->body.block : author.routine->body.block);

    std::set<std::pair<FileId, int>> lines;
    std::vector<SourceRange> places;
    for (const SourceRange range : finder.found) {
        if (range.isSomewhere() && lines.emplace(range.file, program.sources->locate(range).line).second)
            places.push_back(range);
    }
    if (places.empty())
        places.push_back(author.task ? author.task->declaredAt : author.routine->declaredAt);
    return places;
}

} // namespace tidepool
