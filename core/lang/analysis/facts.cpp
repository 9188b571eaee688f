#include "core/lang/analysis/facts.h"

#include "core/lang/analysis/walker.h"
#include "core/lang/program/operands.h"

#include <algorithm>
#include <span>
#include <unordered_set>
#include <utility>

namespace tidepool::analysis {
namespace {

using Verb = code::ComponentCall::Verb;

class FactFinder final : public code::Walker {
public:
    FactFinder(const Program& program, BodyFacts& facts) : m_program(program), m_facts(facts) {}

private:
    bool enter(const code::Stmt& statement) override
    {
        if (const auto* declare = std::get_if<code::Declare>(&statement.node)) {
            if (declare->value && declare->variable->access == code::Access::Read)
                m_origins[declare->variable] = originOf(*declare->value);
        } else if (const auto* rows = std::get_if<code::ForEachRow>(&statement.node)) {
            m_origins[rows->entity] = {.kind = EntityOrigin::Kind::QueryRow, .query = rows->query};
        } else if (const auto* each = std::get_if<code::ForEach>(&statement.node); each && each->isParallel) {
            noteParallelLoop(*each);
            return false;
        } else if (const auto* sort = std::get_if<code::Sort>(&statement.node)) {
            walk(*sort->list);
            const bool outer = std::exchange(m_isInSortBlock, true);
            walk(sort->comesFirst);
            m_isInSortBlock = outer;
            return false;
        }
        return true;
    }

    bool enter(const code::Expr& expression) override
    {
        const auto& node = expression.node;
        if (const auto* call = std::get_if<code::Call>(&node))
            noteCall(*call, expression.range);
        else if (const auto* spawn = std::get_if<code::Spawn>(&node))
            noteSpawn(m_program.spawnSites[spawn->site], expression.range);
        else if (const auto* use = std::get_if<code::ComponentCall>(&node))
            noteComponentCall(*use, expression.range);
        else if (const auto* send = std::get_if<code::Send>(&node))
            noteSend(send->event, expression.range);
        else if (code::isLocalField(expression))
            note(Effect::ReadsLocal, expression.range);
        else if (std::holds_alternative<code::This>(node))
            note(Effect::UsesThis, expression.range);
        else if (std::holds_alternative<code::AmbientRandom>(node))
            note(Effect::Rolls, expression.range);
        return true;
    }

    void noteParallelLoop(const code::ForEach& loop)
    {
        ++m_facts.parallelLoopCount;
        const std::size_t first = m_facts.actions.size();
        walk(loop.body);
        for (BodyFacts::Action& action : std::span(m_facts.actions).subspan(first))
            action.isInParallelStep = true;
    }

    void noteCall(const code::Call& call, SourceRange range)
    {
        m_facts.actions.push_back({call.callee, {}, m_isInSortBlock, range});
        if (call.callee->declaredEffects.has(Effect::ReadsHierarchy)) {
            const bool isLocal = call.callee->declaredEffects.has(Effect::ReadsLocal);
            m_facts.componentUses.push_back({Verb::Get,
                                             m_program.transform,
                                             isLocal ? code::WorldKind::Local : code::WorldKind::Match,
                                             {},
                                             range});
        }
        if (call.isAwaited)
            m_origins.clear(); // Anything can happen to an entity during a wait.
        else if (call.callee->isAsync)
            note(Effect::StartsTasks, range);
        if (call.callee->name == "SnapSingleton" && m_program.sources->isInPrelude(call.callee->declaredAt)) {
            const Value& id = std::get<code::Constant>(call.arguments.front().value->node).value;
            m_facts.snappedSingletons.push_back(id.view().as<SingletonId>());
        }
    }

    void noteSpawn(const Program::SpawnSite& site, SourceRange range)
    {
        if (site.kind == Program::SpawnSite::Kind::Session || site.world == code::WorldKind::Local) {
            note(Effect::ChangesLocal, range);
            return;
        }
        note(Effect::SpawnsInMatch, range);
        note(Effect::ChangesMatch, range);
    }

    void noteComponentCall(const code::ComponentCall& call, SourceRange range)
    {
        const bool isLocal = call.entity->type->kind == TypeKind::LocalEntity;
        const code::WorldKind world = isLocal ? code::WorldKind::Local : code::WorldKind::Match;
        // Nothing changes previous values during a tick, so reading them matters to no other code.
        if (call.isPrevious)
            return;
        m_facts.componentUses.push_back({call.verb, call.component, world, originOf(*call.entity), range});
        if (m_facts.componentUses.back().isStructural() || call.verb == Verb::Set)
            note(isLocal ? Effect::ChangesLocal : Effect::ChangesMatch, range);
        else if (isLocal)
            note(Effect::ReadsLocal, range);
    }

    void noteSend(EventId id, SourceRange range)
    {
        const Program::Event& event = m_program[id];
        m_facts.sends.push_back(id);
        note(event.isLocal || event.isCommand ? Effect::ChangesLocal : Effect::ChangesMatch, range);
    }

    void note(Effect effect, SourceRange range)
    {
        m_facts.actions.push_back({nullptr, effect, m_isInSortBlock, range});
    }

    EntityOrigin originOf(const code::Expr& handle) const
    {
        if (std::holds_alternative<code::This>(handle.node))
            return {EntityOrigin::Kind::This};
        if (const auto* spawn = std::get_if<code::Spawn>(&handle.node))
            return {EntityOrigin::Kind::Spawn, spawn->site};
        const auto* reference = std::get_if<code::VariableRef>(&handle.node);
        const auto known = m_origins.find(reference ? reference->variable : nullptr);
        return reference && known != m_origins.end() ? known->second : EntityOrigin{};
    }

    const Program& m_program;
    BodyFacts& m_facts;
    /// Of the variables that never change.
    std::unordered_map<const code::Variable*, EntityOrigin> m_origins;
    bool m_isInSortBlock = false;
};

} // namespace

ProgramFacts::ProgramFacts(const Program& program)
{
    for (const code::Function& function : program.functions)
        FactFinder(program, m_bodies[&function.body]).walk(function.body.block);
    for (const code::Routine& routine : program.routines)
        FactFinder(program, m_bodies[&routine.body]).walk(routine.body.block);
}

std::vector<ProgramFacts::ReachedUse> ProgramFacts::componentUsesReachedBy(const code::Routine& routine) const
{
    std::vector<ReachedUse> uses;
    std::vector<std::pair<const code::Body*, SourceRange>> bodies{
        {routine.task ? &routine.task->body : &routine.body, {}}};
    std::unordered_set<const code::Function*> seen;
    for (std::size_t next = 0; next < bodies.size(); ++next) {
        const auto [body, entry] = bodies[next];
        const bool isOwn = next == 0;
        for (const BodyFacts::ComponentUse& use : of(*body).componentUses)
            uses.push_back({&use, isOwn ? use.range : entry});
        for (const BodyFacts::Action& action : of(*body).actions) {
            if (action.callee && seen.insert(action.callee).second)
                bodies.emplace_back(&action.callee->body, isOwn ? action.range : entry);
        }
    }
    return uses;
}

bool isInC(const Program& program, const code::Routine& system)
{
    return std::ranges::count(program.cDeclarations, &system, &CDeclaration::system) > 0;
}

} // namespace tidepool::analysis
