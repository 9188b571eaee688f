#include "editor/project/watching/watch_list.h"

#include "core/runtime/history/playhead.h"
#include "core/runtime/watching/pause_checks.h"
#include "editor/project/captions.h"
#include "editor/project/play/play_editing.h"
#include "editor/project/workspace.h"
#include "editor/widgets/wording.h"

#include <algorithm>

namespace tidepool {
namespace {

bool isLocalField(const BoundField& field, const Program& program)
{
    if (const auto* singleton = std::get_if<SingletonId>(&field.owner);
        singleton && program[*singleton].world == code::WorldKind::Local)
        return true;
    const Type* type = std::visit([&](auto id) { return program[id].type; }, field.owner);
    for (const std::size_t step : field.path) {
        if (type->isRecord() && type->fields[step].attributes.local)
            return true;
        type = type->isRecord() ? type->fields[step].type : type->element;
    }
    return false;
}

} // namespace

std::optional<FieldAddress> WatchList::Entry::address() const
{
    if (isEntity(watch.subject) && !entity)
        return std::nullopt;
    return FieldAddress{entity.value_or(EntityRef()).entity, watch.field.owner, watch.field.path,
                        watch.field.target};
}

QString WatchList::Entry::title() const
{
    const QString field = toQString(watch.field.text());
    return field.isEmpty() || entityName.isEmpty() ? field + entityName : field + " of " + entityName;
}

WatchList::WatchList(Workspace& workspace) : QObject(&workspace), m_workspace(workspace)
{
    RunningGame& game = workspace.game();
    connect(&game, &RunningGame::updated, this, &WatchList::followGame);
    // A game that starts is told at once, with the entities of the last one, so that no tick escapes.
    connect(&game, &RunningGame::started, this, &WatchList::instructGame);
    connect(&game, &RunningGame::reloaded, this, &WatchList::announce);
    connect(&workspace.playEditing(), &PlayEditing::replaced, this, [this](EntityRef from, EntityRef to) {
        bool isAnyOther = false;
        for (Entry& entry : m_entries) {
            if (entry.entity && EntityRef{entry.entity->world, entry.watch.field.target} == from) {
                entry.watch.field.target = to.entity;
                isAnyOther = true;
            }
            if (entry.entity != from)
                continue;
            entry.entity = to;
            if (std::holds_alternative<EntityRef>(entry.watch.subject))
                entry.watch.subject = to;
            isAnyOther = true;
        }
        if (isAnyOther)
            announce();
    });
}

const WatchList::Entry* WatchList::find(const Watch& watch) const
{
    const auto found = std::ranges::find(m_entries, watch, &Entry::watch);
    return found != m_entries.end() ? &*found : nullptr;
}

bool WatchList::isOn(const Watch& watch) const
{
    const Entry* entry = find(watch);
    return entry && entry->isOn;
}

bool WatchList::hasHistory(const Watch& watch) const
{
    const Entry* entry = find(watch);
    const std::optional<EntityRef> entity =
        entry ? entry->entity : m_workspace.scene().entityOf(watch.subject);
    if (entity && entity->world == code::WorldKind::Local)
        return false;
    const Program* program = m_workspace.game().report().program.get();
    if (!program || watch.field.isPlace())
        return true;
    // Any entity will do to say that the field is a component's.
    const FieldAddress address{isEntity(watch.subject) ? Entity::of(0, 1) : Entity(), watch.field.owner,
                               watch.field.path};
    const std::optional<BoundField> field = BoundField::of(address, *program);
    return !field || !isLocalField(*field, *program);
}

const Trace* WatchList::traceOf(const Entry& entry) const
{
    const std::shared_ptr<const Traces>& traces = m_workspace.game().report().traces;
    const std::optional<FieldAddress> address = entry.address();
    return traces && address && hasHistory(entry.watch) ? traces->find(*address) : nullptr;
}

void WatchList::add(const Watch& watch)
{
    if (const auto known = std::ranges::find(m_entries, watch, &Entry::watch); known != m_entries.end())
        known->isOn = true;
    else
        resolve(m_entries.emplace_back(Entry{watch}), true);
    announce();
}

void WatchList::switchOff(const Watch& watch)
{
    if (const auto known = std::ranges::find(m_entries, watch, &Entry::watch); known != m_entries.end())
        known->isOn = false;
    announce();
}

void WatchList::remove(const Watch& watch)
{
    if (const auto known = std::ranges::find(m_entries, watch, &Entry::watch); known != m_entries.end())
        m_entries.erase(known);
    announce();
}

void WatchList::explain(const Watch& field)
{
    add(field);
    emit explained(field);
}

bool WatchList::resolve(Entry& entry, bool isNewMatch) const
{
    const OpenScene& scene = m_workspace.scene();
    std::optional<EntityRef> entity = scene.entityOf(entry.watch.subject);
    QString name = entry.entityName;
    if (const auto* path = std::get_if<authoring::EntityPath>(&entry.watch.subject)) {
        name = toQString(path->name());
        // It has been destroyed, unless this match has yet to load its scene.
        if (!entity && (!isNewMatch || scene.entityOf(authoring::EntityPath{path->prefab})))
            entity = entry.entity;
    } else if (entity && (name.isEmpty() || rowOf(m_workspace.game().report(), *entity))) {
        name = nameAndIdOf(m_workspace.game().report(), *entity);
    }
    const bool isOther = entity != entry.entity || name != entry.entityName;
    entry.entity = entity;
    entry.entityName = name;
    return isOther;
}

void WatchList::followGame()
{
    const GameReport& report = m_workspace.game().report();
    const std::pair match(report.run, report.history.serial);
    const bool isNewMatch = std::exchange(m_match, match) != match;
    bool isAnyOther = false;
    for (Entry& entry : m_entries)
        isAnyOther = resolve(entry, isNewMatch) || isAnyOther;
    if (isAnyOther)
        announce();
}

void WatchList::announce()
{
    instructGame();
    emit changed();
}

void WatchList::instructGame()
{
    if (m_workspace.game().state() == PlayState::Stopped)
        return;
    std::vector<FieldAddress> traced;
    std::vector<std::unique_ptr<PauseCheck>> checks;
    for (const Entry& entry : m_entries) {
        const std::optional<FieldAddress> address = entry.address();
        if (!entry.isOn || !address || !hasHistory(entry.watch))
            continue;
        const std::string name = entry.entityName.toStdString();
        switch (entry.watch.kind) {
        case Watch::Kind::Field:
        case Watch::Kind::Trail: traced.push_back(*address); break;
        case Watch::Kind::PauseOnChange: checks.push_back(pauseOnChange(*address, name)); break;
        case Watch::Kind::PauseOnDestruction:
            checks.push_back(pauseOnDestruction(address->entity, name));
            break;
        case Watch::Kind::PauseOnCondition:
            checks.push_back(pauseOnCondition(entry.watch.query, address->entity, name));
            break;
        }
    }
    const std::shared_ptr<PauseCheck> check = checks.empty() ? nullptr : pauseOnAny(std::move(checks));
    m_workspace.game().change([traced, check](Game& game) {
        game.playhead().setPauseCheck(check);
        if (History* history = game.playhead().history())
            history->tracer().setAddresses(traced);
    });
}

} // namespace tidepool
