#include "core/runtime/reload/reload_changes.h"

#include "core/ecs/values/carry_plan.h"
#include "core/runtime/game.h"
#include "core/runtime/reload/unreached_edits.h"
#include "core/runtime/reload/world_census.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

namespace tidepool {
namespace {

class LostFields {
public:
    explicit LostFields(ReloadChanges& changes) : m_changes(changes) {}

    /// For two versions of one type.
    void compare(const Type& old, const Type& type)
    {
        if (&old == &type || !m_compared.insert(&old).second)
            return;
        for (const Enumerator& member : old.enumerators) {
            if (std::ranges::count(type.enumerators, member.name, &Enumerator::name) == 0)
                m_changes.dropped.push_back(old.name + "." + member.name);
        }
        if (old.key)
            compare(*old.key, *type.key);
        if (old.element)
            compare(*old.element, *type.element);
        if (old.kind == TypeKind::Struct)
            compareFields(old, type);
    }

private:
    void compareFields(const Type& old, const Type& type)
    {
        for (const Field& field : old.fields) {
            const std::optional<std::size_t> index = type.findField(field.name);
            if (index && areVersionsOfOneType(*field.type, *type.fields[*index].type))
                compare(*field.type, *type.fields[*index].type);
            else
                (index ? m_changes.reset : m_changes.dropped).push_back(old.name + "." + field.name);
        }
    }

    ReloadChanges& m_changes;
    std::set<const Type*> m_compared;
};

void listDroppedTasks(const Game& old, const Game& game, std::vector<std::string>& dropped)
{
    std::map<std::string, int> counts;
    for (const code::WorldKind kind : {code::WorldKind::Match, code::WorldKind::Local}) {
        if (!old.worlds()[kind])
            continue;
        const std::deque<Task>& kept = game.worlds()[kind]->tasks().all();
        for (const Task& task : old.worlds()[kind]->tasks().all()) {
            if (task.state == Task::State::Waiting &&
                !std::ranges::binary_search(kept, task.number, {}, &Task::number))
                ++counts[old.executable().task(task.code).function->name];
        }
    }
    for (const auto& [name, count] : counts)
        dropped.push_back(count == 1 ? "a task of " + name : fmt::format("{} tasks of {}", count, name));
}

/// A relationship that has become exclusive keeps only first edges, and one that has gained a reverse index
/// only those to the living.
void listDroppedEdges(const WorldCensus& before, const WorldCensus& after, std::vector<std::string>& dropped)
{
    for (const auto& [name, count] : before.edgeCounts) {
        const auto kept = after.edgeCounts.find(name);
        const std::size_t lost = count - (kept != after.edgeCounts.end() ? kept->second : 0);
        if (lost > 0 && name.componentIn(after.program))
            dropped.push_back(lost == 1 ? "an edge of " + name.name
                                        : fmt::format("{} edges of {}", lost, name.name));
    }
}

/// `a, b and c`, or `a, b and 3 more`.
std::string inWords(std::vector<std::string> items, std::size_t longest)
{
    if (items.size() > longest) {
        const std::size_t others = items.size() - longest + 1;
        items.resize(longest);
        items.back() = fmt::format("{} more", others);
    }
    std::string text = items.front();
    for (std::size_t index = 1; index < items.size(); ++index)
        text += (index + 1 < items.size() ? ", " : " and ") + items[index];
    return text;
}

} // namespace

ReloadChanges ReloadChanges::between(const Game& old, const Game& game)
{
    ReloadChanges changes;
    LostFields fields(changes);
    for (const code::WorldKind kind : {code::WorldKind::Match, code::WorldKind::Local}) {
        if (!old.worlds()[kind])
            continue;
        const WorldCensus before(*old.worlds()[kind]);
        const WorldCensus after(*game.worlds()[kind]);
        for (const auto& [name, type] : before.types) {
            if (const auto same = after.types.find(name); same != after.types.end())
                fields.compare(*type, *same->second);
            else if (!before.edgeCounts.contains(name) || !name.componentIn(after.program))
                changes.dropped.push_back(name.name);
        }
        listDroppedEdges(before, after, changes.dropped);
        for (std::string& edit : findUnreachedEdits(before, after)) {
            changes.isLocalUnreached = kind == code::WorldKind::Local;
            if (std::ranges::count(changes.unreached, edit) == 0)
                changes.unreached.push_back(std::move(edit));
        }
    }
    listDroppedTasks(old, game, changes.dropped);
    return changes;
}

std::string ReloadChanges::summary(std::size_t longestList) const
{
    if (!restartCause.empty())
        return fmt::format("Restarted on the new code, since {}.", restartCause);
    return "Reloaded." + (dropped.empty() ? "" : " Dropped " + inWords(dropped, longestList) + ".") +
           (reset.empty() ? "" : " Reset " + inWords(reset, longestList) + ".");
}

std::string ReloadChanges::advice(std::size_t longestList) const
{
    return unreached.empty()
               ? ""
               : fmt::format("The world was made before you changed {}.", inWords(unreached, longestList));
}

} // namespace tidepool
