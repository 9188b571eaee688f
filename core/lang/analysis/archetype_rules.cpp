#include "core/lang/analysis/archetypes.h"
#include "core/lang/analysis/passes.h"
#include "core/lang/analysis/problems.h"
#include "core/schedule/wording.h"

#include <algorithm>

namespace tidepool::analysis {
namespace {

void markSparseTagsOf(Program& program, const BodyFacts& body)
{
    for (const BodyFacts::ComponentUse& use : body.componentUses) {
        Program::Component& component = program.components[static_cast<std::size_t>(use.component)];
        if (use.isStructural() && component.type->fields.empty() && !component.isMarkedDense)
            component.isSparse = true;
    }
}

void checkComponentCount(const Program& program, Diagnostics& diagnostics)
{
    std::size_t count = 0;
    for (const Program::Component& component : program.components) {
        if (!program.sources->isInPrelude(component.type->declaredAt) && ++count == maxComponents + 1)
            diagnostics.report(problems::tooManyComponents, component.type->declaredAt, maxComponents);
    }
}

void reportOverflow(const Program& program, const InferredArchetypes::Overflow& overflow,
                    Diagnostics& diagnostics)
{
    const std::string advice =
        overflow.toggled ? fmt::format("mark components that come and go, such as {}, with [Sparse]",
                                       program[*overflow.toggled].type->name)
                         : "mark components that only some entities have with [Sparse]";
    diagnostics.report(problems::tooManyArchetypes, overflow.range, maxArchetypes, advice);
}

/// `with A and B, and without C`
std::string describeSelection(const code::Routine& routine)
{
    using Kind = code::RoutineParameter::Kind;
    std::vector<std::string> wanted;
    std::vector<std::string> unwanted;
    for (const code::RoutineParameter& parameter : routine.parameters) {
        if (parameter.demandsComponent())
            wanted.push_back(parameter.type->name);
        else if (parameter.kind == Kind::Without)
            unwanted.push_back(parameter.type->name);
    }
    if (unwanted.empty())
        return "with " + listInProse(wanted);
    if (wanted.empty())
        return "without " + listInProse(unwanted);
    return fmt::format("with {}, and without {}", listInProse(wanted), listInProse(unwanted));
}

void checkExternSystem(const Program& program, const code::Routine& system, Diagnostics& diagnostics)
{
    for (const code::RoutineParameter& parameter : system.parameters) {
        if (parameter.kind != code::RoutineParameter::Kind::Singleton &&
            program[parameter.component].isSparse)
            diagnostics.report(problems::sparseInExternSystem, parameter.range, parameter.type->name);
    }
}

} // namespace

void markSparseTags(Program& program, const ProgramFacts& facts)
{
    for (const code::Function& function : program.functions)
        markSparseTagsOf(program, facts.of(function.body));
    for (const code::Routine& routine : program.routines)
        markSparseTagsOf(program, facts.of(routine.body));
}

void checkArchetypes(const Program& program, const ProgramFacts& facts, Diagnostics& diagnostics)
{
    checkComponentCount(program, diagnostics);
    for (const CDeclaration& declaration : program.cDeclarations) {
        if (declaration.system)
            checkExternSystem(program, *declaration.system, diagnostics);
    }
    if (diagnostics.hasErrors())
        return;

    const InferredArchetypes archetypes = inferArchetypes(program, facts);
    if (archetypes.overflow) {
        reportOverflow(program, *archetypes.overflow, diagnostics);
        return;
    }
    for (const code::Routine* system : program.systems) {
        const auto fits = [&](const InferredArchetype& each) {
            return canFit(program, system->parameters, each);
        };
        // A game need not use all that a package offers.
        const bool isOwn = (*program.sources)[system->declaredAt.file].origin() == SourceOrigin::Game;
        if (isOwn && system->isPerEntity && std::ranges::none_of(archetypes.list, fits))
            diagnostics.report(problems::matchesNothing, system->declaredAt, system->displayName,
                               describeSelection(*system));
    }
}

} // namespace tidepool::analysis
