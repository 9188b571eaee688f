#include "core/jit/obstacle_search.h"

#include "core/ir/lookup_abi.h"
#include "core/ir/walk.h"

#include <algorithm>
#include <map>
#include <utility>

namespace tidepool::jit {
namespace {

using ObstacleKind = VectorObstacle::Kind;

bool touchesHeap(const ir::Argument& argument)
{
    return !argument.place.type->isPlain;
}

/// Nothing for a call that only follows from something else.
std::optional<ObstacleKind> obstacleOfNative(const std::string& symbol, const ir::Call& call)
{
    using enum VectorObstacle::Kind;
    static const std::map<std::string_view, ObstacleKind> known{
        {"Debug.Log", Log},
        {"Debug.Fail", Assert},
        {helper::spawn, Spawn},
        {helper::send, Send},
        {helper::beginTask, Task},
        {helper::addComponent, Change},
        {helper::removeComponent, Change},
        {helper::removeEdge, Change},
        {"Entity.Destroy", Change},
        {"Entity.SetParent", Change},
        {"Entity.Snap", Change},
        {helper::writeComponent, OtherEntities},
        {helper::lookupTable, OtherEntities},
    };
    if (symbol == "blame" || symbol == helper::fillLookupEntry)
        return std::nullopt;
    if (const auto found = known.find(symbol); found != known.end())
        return found->second;
    if (symbol.starts_with("c."))
        return CallToC;
    if (call.readsWorld)
        return OtherEntities;
    return std::ranges::any_of(call.arguments, touchesHeap) ? Container : EngineCall;
}

bool leavesOnFault(const ir::If& branch)
{
    const auto* call = branch.whenTrue.empty() ? nullptr : std::get_if<ir::Call>(&branch.whenTrue.front());
    const auto* symbol = call ? std::get_if<std::string>(&call->callee) : nullptr;
    return symbol && *symbol == "blame";
}

/// Goes through all that a routine does for one entity, and keeps the foremost obstacle.
class ObstacleSearch {
public:
    ObstacleSearch(ir::Module& module, const ir::Function& routine,
                   const std::set<ir::FunctionId>& leftAsCalls)
        : m_module(module), m_leftAsCalls(leftAsCalls)
    {
        for (std::size_t index = 0; index < routine.bindings.size(); ++index) {
            if (const Binding& binding = routine.bindings[index];
                binding.kind == Binding::Kind::Value && binding.isWritten)
                m_shared[routine.parameterOfBinding(index)] =
                    routine.routine->parameters[binding.parameter].range;
        }
        for (const code::RoutineParameter& parameter : routine.routine->parameters) {
            if (parameter.kind == code::RoutineParameter::Kind::World)
                m_world = parameter.range;
        }
    }

    void searchMainLoops(ir::Block& body)
    {
        ir::forEachInstruction(body, [&](ir::Instruction& instruction) {
            if (auto* rows = std::get_if<ir::RowLoop>(&instruction); rows && rows->isMain) {
                m_rows = rows;
                findSharedWrites(rows->body);
                search(rows->body, {});
            }
        });
    }

    VectorObstacle foremost() const
    {
        if (m_found.kind < ObstacleKind::SharedByAll && !m_hasUnconditionalCall && m_sharedByAll)
            return {ObstacleKind::SharedByAll, *m_sharedByAll};
        if (m_found.kind == ObstacleKind::OtherEntities && !m_found.range.isSomewhere())
            return {m_found.kind, m_world};
        return m_found;
    }

    /// Whether every entity meets what was found, so that no pass can set it aside.
    bool isMetByAll() const { return m_isMetByAll; }

private:
    bool mayBeSkipped() const { return m_branchDepth > 0 || !m_leftScopes.empty(); }

    /// What every entity meets comes first. A vague place gives way to a later one of the same kind.
    void note(ObstacleKind kind, SourceRange range, bool isVague = false)
    {
        m_hasUnconditionalCall |= kind < ObstacleKind::SharedByAll && !mayBeSkipped();
        // A container may only be at hand for rare work, a change to a singleton may be a total, and a loop
        // stays one wherever anything else is in the way.
        const bool isSure = isVague ? kind == ObstacleKind::Array
                                    : kind != ObstacleKind::SharedWrite && kind != ObstacleKind::LongLoop;
        const bool isMetByAll = isSure && !mayBeSkipped();
        const auto rank = std::pair(!isMetByAll, kind);
        const auto best = std::pair(!m_isMetByAll, m_found.kind);
        if (rank < best || (kind == m_found.kind && m_isVague && range.isSomewhere())) {
            m_found = {kind, range};
            m_isVague = isVague || !range.isSomewhere();
            m_isMetByAll = m_isMetByAll || isMetByAll;
        }
    }

    /// `caller` stands in for places inside the prelude.
    void search(ir::Block& block, SourceRange caller)
    {
        for (ir::Instruction& instruction : block) {
            look(instruction, caller);
            const auto* branch = std::get_if<ir::If>(&instruction);
            if (branch && leavesOnFault(*branch))
                continue;
            const int choices =
                branch && !(m_rows && branch->condition.variable == m_rows->matches.variable) ? 1 : 0;
            m_branchDepth += choices;
            ir::forEachBlock(instruction, [&](ir::Block& inner) { search(inner, caller); });
            m_branchDepth -= choices;
            if (const auto* leave = std::get_if<ir::Leave>(&instruction))
                m_leftScopes.insert(leave->label);
            else if (const auto* scope = std::get_if<ir::Scope>(&instruction))
                m_leftScopes.erase(scope->label);
        }
    }

    void look(ir::Instruction& instruction, SourceRange caller)
    {
        const auto placed = [&](SourceRange range) { return range.isSomewhere() ? range : caller; };
        const auto* call = std::get_if<ir::Call>(&instruction);
        if (call)
            searchCall(*call, placed(call->range));
        else if (const auto* loop = std::get_if<ir::Loop>(&instruction); loop && !loop->isUnrolled)
            note(obstacleOfLoop(*loop), placed(loop->range));
        else if (const auto* query = std::get_if<ir::QueryLoop>(&instruction))
            note(ObstacleKind::InnerQuery, placed(query->range));
        else if (const auto* probe = std::get_if<ir::Probe>(&instruction);
                 probe && probe->question == ir::Probe::Question::IsStackLow)
            note(ObstacleKind::Recursion, caller);

        ir::forEachOwnPlace(instruction, [&](const ir::Place& place, ir::Use) {
            if (m_rows && isShared(place) && !mayBeSkipped())
                m_sharedByAll = m_shared.at(place.variable);
            // Text that is only handed on, such as the message of an assert, is no work.
            if (place.type->isOnHeap() && !(call && std::holds_alternative<ir::FunctionId>(call->callee)))
                note(ObstacleKind::Container, caller, true);
            else if (place.type->kind == TypeKind::Array)
                note(ObstacleKind::Array, caller, true);
        });
    }

    static ObstacleKind obstacleOfLoop(const ir::Loop& loop)
    {
        if (loop.roundLimit)
            return ObstacleKind::LongLoop;
        return loop.isOpenEnded ? ObstacleKind::OpenLoop : ObstacleKind::UncountedLoop;
    }

    void searchCall(const ir::Call& call, SourceRange range)
    {
        if (const auto* symbol = std::get_if<std::string>(&call.callee)) {
            if (const std::optional<ObstacleKind> kind = obstacleOfNative(*symbol, call))
                note(*kind, range);
            return;
        }
        const auto id = std::get<ir::FunctionId>(call.callee);
        if (m_leftAsCalls.contains(id))
            note(ObstacleKind::LargeFunction, range);
        if (!m_searched.emplace(id, mayBeSkipped()).second)
            return;
        // Labels and variables mean something else in there.
        const int depth = std::exchange(m_branchDepth, mayBeSkipped() ? 1 : 0);
        std::set<ir::Label> leftScopes = std::exchange(m_leftScopes, {});
        const ir::RowLoop* rows = std::exchange(m_rows, nullptr);
        search(m_module[id].body, range);
        m_branchDepth = depth;
        m_leftScopes = std::move(leftScopes);
        m_rows = rows;
    }

    void findSharedWrites(ir::Block& body)
    {
        ir::forEachInstruction(body, [&](ir::Instruction& instruction) {
            const bool isSum = isFloatSum(instruction);
            ir::forEachOwnPlace(instruction, [&](const ir::Place& place, ir::Use use) {
                if (use != ir::Use::Write)
                    return;
                if (isShared(place))
                    note(isSum ? ObstacleKind::FloatSum : ObstacleKind::SharedWrite,
                         m_shared.at(place.variable));
                else if (isSum)
                    m_floatSums.insert(place.variable);
                else if (const auto* copy = std::get_if<ir::Copy>(&instruction);
                         copy && isShared(copy->source))
                    m_sharedCopies.insert(place.variable);
            });
        });
    }

    /// Whether it adds to a float from a singleton, or passes such a sum on.
    bool isFloatSum(const ir::Instruction& instruction) const
    {
        if (const auto* copy = std::get_if<ir::Copy>(&instruction))
            return m_floatSums.contains(copy->source.variable);
        const auto* compute = std::get_if<ir::Compute>(&instruction);
        return compute && compute->target.type->isFloating() &&
               (compute->operation == Operation::Add || compute->operation == Operation::Subtract) &&
               std::ranges::any_of(compute->operands, [&](const ir::Place& operand) {
                   return isShared(operand) || m_sharedCopies.contains(operand.variable) ||
                          m_floatSums.contains(operand.variable);
               });
    }

    bool isShared(const ir::Place& place) const
    {
        return place.isIndirect && m_shared.contains(place.variable);
    }

    ir::Module& m_module;
    const std::set<ir::FunctionId>& m_leftAsCalls;
    /// The addresses of the singletons that it changes, and the parameters that name them.
    std::map<ir::VariableId, SourceRange> m_shared;
    /// One of those that every entity uses.
    std::optional<SourceRange> m_sharedByAll;
    /// Stands in for a lookup that has no place of its own.
    SourceRange m_world;
    std::set<ir::VariableId> m_sharedCopies;
    std::set<ir::VariableId> m_floatSums;
    /// Each with whether it may be skipped there.
    std::set<std::pair<ir::FunctionId, bool>> m_searched;
    const ir::RowLoop* m_rows = nullptr;
    int m_branchDepth = 0;
    std::set<ir::Label> m_leftScopes;
    VectorObstacle m_found{ObstacleKind::NotWorthwhile};
    bool m_isVague = false;
    bool m_isMetByAll = false;
    /// Something that might be a call stands under no condition.
    bool m_hasUnconditionalCall = false;
};

} // namespace

VectorObstacle findVectorObstacle(ir::Module& module, ir::Function& routine, Optimize optimize,
                                  const std::set<ir::FunctionId>& leftAsCalls)
{
    if (!routine.routine->isPerEntity)
        return {ObstacleKind::NotPerEntity};
    ObstacleSearch search(module, routine, leftAsCalls);
    search.searchMainLoops(routine.body);
    const VectorObstacle found = search.foremost();
    const bool isCertain = found.kind < ObstacleKind::Change && search.isMetByAll();
    return optimize == Optimize::Yes || isCertain ? found : VectorObstacle{};
}

} // namespace tidepool::jit
