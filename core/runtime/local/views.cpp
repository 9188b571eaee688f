#include "core/runtime/local/views.h"

#include "core/ecs/values/local_fields.h"
#include "core/runtime/gui/gui.h"
#include "core/runtime/input/input_state.h"

#include <algorithm>

namespace tidepool {

Views::Views(CodeHost& host, Context& context, InputState& input)
    : m_host(host), m_context(context), m_input(input)
{
    if (context.worlds->match)
        m_match = std::make_unique<BlendedMatch>(host, context);
    for (std::uint32_t place = 0; const code::Routine* routine : host.program().views) {
        const ViewId id{place++};
        if (!m_match && needsMatch(*routine))
            continue;
        View& view = m_views.emplace_back(host, *routine, *context.worlds);
        view.id = id;
        if (m_match) {
            m_match->prepareFor(view.bound);
            if (routine->effects.has(Effect::ReadsHierarchy) && !m_placements)
                blendHierarchy();
            bindCopies(view);
        }
    }
}

void Views::bindCopies(View& view)
{
    for (std::size_t index = 0; index < view.bound.bindings().size(); ++index) {
        const Binding& binding = view.bound.bindings()[index];
        const code::RoutineParameter* singleton = view.bound.matchSingletonOf(binding);
        if (singleton && m_match->blends(*singleton->type)) {
            view.copies.push_back({singleton->singleton, Value::zero(*singleton->type), binding.isWritten});
            view.bound.pointers()[index] = view.copies.back().value.bytes();
        }
    }
}

void Views::blendHierarchy()
{
    RunningWorld& match = *m_context.worlds->match;
    const ComponentId transform = match.program().transform;
    for (std::uint32_t leaf = 0; leaf < match.program()[transform].type->leaves.size(); ++leaf)
        match.storage().keepPrevious(transform, leaf);
    m_placements = std::make_unique<BlendedPlacements>(match, *m_match);
}

bool Views::run(float progress, bool isPreview)
{
    if (m_match)
        m_match->beginFrame(progress);
    if (m_placements)
        m_placements->beginFrame();
    m_context.matchPlacements = m_placements.get();
    const bool isDone = std::ranges::all_of(
        m_views, [&](View& view) { return (view.bound.routine().isEditorOnly && !isPreview) || run(view); });
    m_context.matchPlacements = nullptr;
    return isDone;
}

bool Views::run(View& view)
{
    m_host.profiler().enter(Activity::Views, static_cast<std::uint32_t>(view.id));
    view.bound.bindValue(code::RoutineParameter::Kind::Devices, &m_input.frameFor(view.id));
    if (m_context.gui)
        m_context.gui->beginView(view.id);
    for (SingletonCopy& copy : view.copies)
        m_match->copySingleton(copy.singleton, copy.value.bytes());
    view.bound.refreshQueries(m_match.get());

    const bool isDone = runRows(view.bound);

    for (const SingletonCopy& copy : view.copies) {
        if (copy.isWritten)
            copyLocalFields(*copy.value.type(), m_context.worlds->match->singletonBytes(copy.singleton),
                            copy.value.bytes());
    }
    return isDone;
}

bool Views::runRows(BoundRoutine& bound)
{
    const code::Routine& routine = bound.routine();
    m_context.entity = {};
    m_context.entityWorld = routine.world;
    if (!routine.isPerEntity)
        return m_host.run(m_context, routine, bound.pointers().data());

    bound.rows().rebuild(bound.pointers(), routine.world == code::WorldKind::Match ? m_match.get() : nullptr);
    return std::ranges::all_of(bound.rows().chunks(), [&](const QueryChunk& chunk) {
        return m_host.run(m_context, routine, chunk.pointers, 0, chunk.rowCount);
    });
}

} // namespace tidepool
