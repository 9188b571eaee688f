#include "editor/hierarchy/model/outline.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace tidepool {
namespace {

/// The words that a caption lacks, which only an id could still match.
QStringList wordsMissingFrom(const Caption& caption, QStringList words)
{
    words.removeIf([&](const QString& word) {
        return caption.name.contains(word, Qt::CaseInsensitive) ||
               caption.detail.contains(word, Qt::CaseInsensitive);
    });
    return words;
}

bool idMatches(Entity entity, const QStringList& words)
{
    return std::ranges::all_of(words, [&](const QString& word) {
        return word.front().isDigit() && idText(entity).startsWith(word);
    });
}

std::vector<OutlineRow> withAncestors(std::vector<OutlineRow> rows, std::vector<bool> isKept)
{
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const OutlineRow* ancestor = isKept[i] ? findRow(rows, rows[i].parent) : nullptr;
        for (; ancestor && !isKept[ancestor - rows.data()]; ancestor = findRow(rows, ancestor->parent))
            isKept[ancestor - rows.data()] = true;
    }
    std::vector<OutlineRow> kept;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (isKept[i])
            kept.push_back(std::move(rows[i]));
    }
    return kept;
}

std::vector<OutlineRow> outlineWorld(const GameReport& report, code::WorldKind world,
                                     const QStringList& words, std::optional<EntityRef> omitted)
{
    // A crowd of like entities shares one caption.
    struct Shared {
        std::shared_ptr<const Caption> caption;
        QStringList missingWords;
    };
    std::map<std::tuple<std::uint32_t, std::optional<PrefabBlockId>, bool>, Shared> captions;

    const auto& entities = world == code::WorldKind::Match ? report.entities->match : report.entities->local;
    const auto rowOf = [&](Entity entity) -> const EntityList::Row* {
        const auto found = std::ranges::lower_bound(entities, entity, {}, &EntityList::Row::entity);
        return found != entities.end() && found->entity == entity ? &*found : nullptr;
    };
    const EntityList::Row* scene = omitted && omitted->world == world ? rowOf(omitted->entity) : nullptr;
    const auto isOmitted = [scene](const EntityList::Row& row) {
        return scene && scene->authored && row.authored && row.authored->prefab == scene->authored->prefab &&
               (&row == scene || row.scene == scene->entity);
    };
    const auto isListed = [&](Entity entity) {
        const EntityList::Row* row = entity.isNull() ? nullptr : rowOf(entity);
        return row && !isOmitted(*row);
    };
    std::vector<OutlineRow> rows;
    std::vector<bool> matches;
    rows.reserve(entities.size());
    for (const EntityList::Row& row : entities) {
        if (isOmitted(row))
            continue;
        const Entity above = isListed(row.parent) ? row.parent : isListed(row.scene) ? row.scene : Entity{};
        Shared& shared = captions[{
            row.componentSet, row.authored ? std::optional(row.authored->block) : std::nullopt, row.isScene}];
        if (!shared.caption) {
            shared.caption = std::make_shared<Caption>(captionOf(report, world, row));
            shared.missingWords = wordsMissingFrom(*shared.caption, words);
        }
        rows.push_back({row.entity.bits, above.bits, shared.caption});
        matches.push_back(idMatches(row.entity, shared.missingWords));
    }
    if (words.isEmpty())
        return rows;
    return withAncestors(std::move(rows), std::move(matches));
}

std::vector<OutlineRow> outlineSingletons(const GameReport& report, const QStringList& words)
{
    const Program& program = *report.program;
    std::vector<OutlineRow> rows;
    for (const InspectedSingleton& each : report.singletons) {
        const Program::Singleton& singleton = program[each.singleton];
        const SourceOrigin origin = (*program.sources)[singleton.type->declaredAt.file].origin();
        // What a package's views note down for themselves is no part of building a scene.
        if (report.status.state == GameState::Previewing && origin == SourceOrigin::Package &&
            singleton.world == code::WorldKind::Local)
            continue;
        const auto caption = std::make_shared<Caption>(captionOf(program, each.singleton));
        // The game's own come first.
        const std::uint64_t rank = origin == SourceOrigin::Game ? 1 : 2;
        if (wordsMissingFrom(*caption, words).isEmpty())
            rows.push_back({rank << 32 | static_cast<std::uint32_t>(each.singleton), 0, caption});
    }
    std::ranges::sort(rows, {}, &OutlineRow::key);
    return rows;
}

} // namespace

Outline makeOutline(const GameReport& report, const QString& search, std::optional<EntityRef> omitted)
{
    if (!report.program || !report.entities)
        return {};
    const QStringList words = search.split(' ', Qt::SkipEmptyParts);
    return {{outlineWorld(report, code::WorldKind::Match, words, omitted),
             outlineWorld(report, code::WorldKind::Local, words, omitted), outlineSingletons(report, words)}};
}

const OutlineRow* findRow(std::span<const OutlineRow> rows, std::uint64_t key)
{
    const auto row = std::ranges::lower_bound(rows, key, {}, &OutlineRow::key);
    return row != rows.end() && row->key == key ? &*row : nullptr;
}

} // namespace tidepool
