#pragma once

#include "core/authoring/scenes/edge_edits.h"
#include "core/ecs/values/handles.h"
#include "core/ecs/values/printing.h"
#include "core/runtime/game.h"
#include "tests/core/authoring/drafted_game.h"

#include <QStringList>

// A world as sorted lines, one for each entity and each field, with references as paths.

namespace tidepool::authoring {

inline void describeComponent(const std::string& path, const Value& value,
                              const std::function<std::string(Entity)>& pathOf, QStringList& lines)
{
    const Type& type = *value.type();
    lines << QString::fromStdString(path + ' ' + type.name);
    for (std::size_t index = 0; index < type.fields.size(); ++index) {
        std::string line = fmt::format("{} {}.{} =", path, type.name, type.fields[index].name);
        if (canHoldEntities(*type.fields[index].type))
            visitEntities(value.view().field(index),
                          [&](Entity target) { line += target.isNull() ? " null" : " @" + pathOf(target); });
        else
            line += ' ' + printValue(value.view().field(index));
        lines << QString::fromStdString(line);
    }
}

inline void describeEdge(const std::string& path, const Value& edge,
                         const std::function<std::string(Entity)>& pathOf, QStringList& lines)
{
    describeComponent(fmt::format("{} to {}", path, pathOf(edge.view().as<Entity>())), edge, pathOf, lines);
}

/// `Level`, as the editor reads it.
inline QStringList authoredWorldOf(const DraftedGame& game)
{
    QStringList lines;
    const auto pathOf = [&](Entity target) { return dotted(game.reader->pathOf(target)->names); };
    for (std::vector open{*game.reader->find(at(""))}; !open.empty();) {
        const Node node = std::move(open.back());
        open.pop_back();
        const std::string path = dotted(node.path().names);
        lines << QString::fromStdString(path);
        for (const AuthoredComponent& component : game.reader->componentsOf(node))
            describeComponent(path, component.value, pathOf, lines);
        for (const AuthoredEdge& edge : edgesOf(*game.reader, node))
            describeEdge(path, edge.component.value, pathOf, lines);
        std::ranges::copy(node.children(), std::back_inserter(open));
    }
    lines.sort();
    return lines;
}

/// `Level`, as a game that is compiled from the text loads it.
inline QStringList loadedWorldOf(const DraftedGame& drafted)
{
    const std::shared_ptr<const Program> program = compile(drafted.sources()).program;
    if (!program)
        return {drafted.errors()};
    Game game(program, {.keepsProvenance = true});
    game.start();
    const auto pathOf = [&](Entity entity) {
        const AuthoredEntity authored = *game.inspect({.entity = entity})->authored;
        return dotted(program->prefabs.pathTo(authored.prefab, authored.entity));
    };
    QStringList lines;
    for (const EntityList::Row& row : game.entities()->match) {
        lines << QString::fromStdString(pathOf(row.entity));
        const std::optional<InspectedEntity> entity = game.inspect({.entity = row.entity});
        for (const auto& [id, value] : entity->components) {
            if (!(*program)[id].isScene)
                describeComponent(pathOf(row.entity), value, pathOf, lines);
        }
        for (const auto& [id, edge] : entity->edges)
            describeEdge(pathOf(row.entity), edge, pathOf, lines);
    }
    lines.sort();
    return lines;
}

} // namespace tidepool::authoring
