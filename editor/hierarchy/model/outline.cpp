#include "editor/hierarchy/model/outline.h"

#include <algorithm>
#include <utility>

namespace tidepool {
namespace {

bool captionHolds(const Caption& caption, const QString& word)
{
    return caption.name.contains(word, Qt::CaseInsensitive) ||
           caption.detail.contains(word, Qt::CaseInsensitive);
}

/// Tests rows for words. A crowd shares one caption, which is then read once.
class WordTest {
public:
    explicit WordTest(const QStringList& words) : m_words(words) {}

    bool passes(Entity entity, const Caption& caption)
    {
        if (std::exchange(m_caption, &caption) != &caption) {
            m_missing.clear();
            for (const QString& word : m_words) {
                if (!captionHolds(caption, word))
                    m_missing.push_back(word);
            }
        }
        return std::ranges::all_of(m_missing, [&](QStringView word) {
            return word.front().isDigit() && idText(entity).startsWith(word);
        });
    }

private:
    const QStringList& m_words;
    const Caption* m_caption = nullptr;
    std::vector<QStringView> m_missing;
};

/// For each listed entity, the index of the one that it goes under, or `noRow`; or its own if it is left out.
std::vector<std::uint32_t> findRowsAbove(std::span<const EntityList::Row> entities, code::WorldKind world,
                                         const OutlineFilter& filter)
{
    const Entity omittedScene =
        filter.omitted && filter.omitted->world == world ? filter.omitted->entity : Entity();
    std::vector<std::uint32_t> bySlot(entities.empty() ? 0 : entities.back().entity.slot() + 1, noRow);
    for (std::uint32_t index = 0; index < entities.size(); ++index)
        bySlot[entities[index].entity.slot()] = index;
    const auto indexOf = [&](Entity entity) {
        const std::uint32_t index = entity.slot() < bySlot.size() ? bySlot[entity.slot()] : noRow;
        return index != noRow && entities[index].entity == entity ? index : noRow;
    };
    const EntityList::Row* scene =
        indexOf(omittedScene) == noRow ? nullptr : &entities[indexOf(omittedScene)];
    const auto isOmitted = [scene](const EntityList::Row& row) {
        return scene && scene->authored && row.authored && row.authored->prefab == scene->authored->prefab &&
               (&row == scene || row.scene == scene->entity);
    };
    const auto listedIndexOf = [&](Entity entity) {
        const std::uint32_t index = indexOf(entity);
        return index != noRow && !isOmitted(entities[index]) ? index : noRow;
    };

    std::vector<std::uint32_t> above(entities.size(), noRow);
    if (filter.arrangement) {
        for (const auto& [source, target] : filter.arrangement->live) {
            // A scene stays at the top, since its entities go under it.
            const std::uint32_t index = source.world == world ? indexOf(source.entity) : noRow;
            if (index != noRow && !entities[index].isScene)
                above[index] = listedIndexOf(target.entity);
        }
        cutIntoTrees(above);
    }
    for (std::uint32_t index = 0; index < entities.size(); ++index) {
        const EntityList::Row& row = entities[index];
        const std::uint32_t parent = filter.arrangement ? above[index] : listedIndexOf(row.parent);
        above[index] = isOmitted(row) ? index : parent != noRow ? parent : listedIndexOf(row.scene);
    }
    return above;
}

std::vector<OutlineRow> outlineSingletons(const GameReport& report, const OutlineFilter& filter)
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
        const auto holds = [&](const QString& word) { return captionHolds(*caption, word); };
        if (std::ranges::all_of(filter.words, holds) &&
            (!filter.matches || filter.matches->singletons.contains(singleton.type->name)))
            rows.push_back({rank << 32 | static_cast<std::uint32_t>(each.singleton), 0, caption});
    }
    std::ranges::sort(rows, {}, &OutlineRow::key);
    return rows;
}

} // namespace

Outline Outliner::outline(const GameReport& report, const OutlineFilter& filter)
{
    if (std::exchange(m_program, report.program) != report.program) {
        m_lastingNumbers.clear();
        m_captions.clear();
    }
    if (!report.program || !report.entities)
        return {};
    m_numbersOfListedSets.clear();
    for (const std::vector<ComponentId>& set : report.entities->componentSets) {
        const auto unused = static_cast<std::uint32_t>(m_lastingNumbers.size());
        m_numbersOfListedSets.push_back(m_lastingNumbers.try_emplace(set, unused).first->second);
    }
    return {{outlineWorld(report, code::WorldKind::Match, filter),
             outlineWorld(report, code::WorldKind::Local, filter), outlineSingletons(report, filter)}};
}

std::vector<OutlineRow> Outliner::outlineWorld(const GameReport& report, code::WorldKind world,
                                               const OutlineFilter& filter)
{
    const auto& entities = report.entities->rowsOf(world);
    const std::vector<std::uint32_t> above = findRowsAbove(entities, world, filter);

    WordTest words(filter.words);
    std::vector<bool> isKept(entities.size());
    for (std::uint32_t index = 0; index < entities.size(); ++index) {
        const EntityList::Row& row = entities[index];
        if (above[index] == index || (filter.matches && !filter.matches->contains({world, row.entity})) ||
            (!filter.words.isEmpty() && !words.passes(row.entity, *sharedCaptionOf(report, world, row))))
            continue;
        for (std::uint32_t kept = index; kept != noRow && !isKept[kept]; kept = above[kept])
            isKept[kept] = true;
    }

    std::vector<OutlineRow> rows;
    rows.reserve(entities.size());
    for (std::uint32_t index = 0; index < entities.size(); ++index) {
        if (isKept[index])
            rows.push_back({entities[index].entity.bits,
                            above[index] == noRow ? 0 : entities[above[index]].entity.bits,
                            sharedCaptionOf(report, world, entities[index])});
    }
    return rows;
}

const std::shared_ptr<const Caption>&
Outliner::sharedCaptionOf(const GameReport& report, code::WorldKind world, const EntityList::Row& row)
{
    const std::uint64_t shape = std::uint64_t{m_numbersOfListedSets[row.componentSet]} << 3 |
                                row.authored.has_value() << 2 | row.isScene << 1 |
                                (world == code::WorldKind::Local);
    std::shared_ptr<const Caption>& ofShape = m_captions[shape];
    if (!ofShape)
        ofShape = std::make_shared<Caption>(captionOf(report, world, row));
    if (!row.authored)
        return ofShape;

    std::shared_ptr<const Caption>& named =
        m_captions[(static_cast<std::uint64_t>(row.authored->block) + 1) << 32 | shape];
    if (!named) {
        const std::string& name = m_program->prefabs[row.authored->block].name;
        named =
            std::make_shared<Caption>(Caption{ofShape->kind, QString::fromStdString(name), ofShape->detail});
    }
    return named;
}

} // namespace tidepool
