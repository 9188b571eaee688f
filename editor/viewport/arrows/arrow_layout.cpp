#include "editor/viewport/arrows/arrow_layout.h"

#include "core/runtime/draw/picking.h"

#include <algorithm>
#include <array>
#include <bit>

namespace tidepool {
namespace {

/// With more references than this, only those of the selection are drawn.
constexpr std::ptrdiff_t mostFaintReferences = 50;
constexpr double leastEndRadius = Sight::markerRadius + 2;
/// What an entity draws further out than this is more likely a halo or a guide than its body.
constexpr double mostEndRadius = 48;
/// A bow or a loop may reach the screen although the line between its ends does not.
constexpr double bowMargin = 80;

ArrowShape::End endWithin(QPointF center, const QRectF& drawn)
{
    const double inside = std::min({center.x() - drawn.left(), drawn.right() - center.x(),
                                    center.y() - drawn.top(), drawn.bottom() - center.y()});
    return {center, std::clamp(inside + 4, leastEndRadius, mostEndRadius)};
}

/// Where the ends of the links are on the screen, found without a search.
class LinkEnds {
public:
    struct Entry {
        QPointF pixel;
        bool isLinked = false;
        bool isPlaced = false;
        bool isSelected = false;
    };

    LinkEnds(const Sight& sight, const std::set<EntityRef>& selected)
    {
        for (const Survey::Link& link : sight.survey().links) {
            add(link.from);
            add(link.to);
        }
        for (const EntityRef entity : selected) {
            if (Entry* entry = find(entity))
                entry->isSelected = true;
        }
        for (const Survey::Spot& spot : sight.survey().spots) {
            if (!sight.isHidden(spot.entity))
                place(spot.entity, sight.projection().toScreen(spot.place));
        }
        if (m_unplaced > 0)
            placeByDrawing(sight);
    }

    const Entry& operator[](EntityRef entity) const
    {
        return m_entries[static_cast<std::size_t>(entity.world)][entity.entity.slot()];
    }

private:
    void add(EntityRef entity)
    {
        std::vector<Entry>& entries = m_entries[static_cast<std::size_t>(entity.world)];
        if (entity.entity.slot() >= entries.size())
            entries.resize(entity.entity.slot() + std::size_t{1});
        if (!std::exchange(entries[entity.entity.slot()].isLinked, true))
            ++m_unplaced;
    }

    Entry* find(EntityRef entity)
    {
        std::vector<Entry>& entries = m_entries[static_cast<std::size_t>(entity.world)];
        const std::uint32_t slot = entity.entity.slot();
        return slot < entries.size() && entries[slot].isLinked ? &entries[slot] : nullptr;
    }

    void place(EntityRef entity, QPointF pixel)
    {
        if (Entry* entry = find(entity); entry && std::isfinite(pixel.x() + pixel.y())) {
            entry->pixel = pixel;
            entry->isPlaced = true;
            --m_unplaced;
        }
    }

    void placeByDrawing(const Sight& sight)
    {
        std::set<EntityRef> placeless;
        visitOwners(*sight.picture(), [&](EntityRef owner) {
            if (const Entry* entry = find(owner); entry && !entry->isPlaced)
                placeless.insert(placeless.end(), owner);
        });
        for (const auto& [entity, box] : sight.boxesOf(placeless))
            place(entity, box.center());
    }

    /// For each world, by slot.
    std::array<std::vector<Entry>, 2> m_entries;
    std::size_t m_unplaced = 0;
};

struct LinkOnScreen {
    const Survey::Link* link;
    QLineF line;
    bool isStressed;

    std::pair<EntityRef, EntityRef> pair() const { return std::minmax(link->from, link->to); }
};

/// Those of the selection come second.
std::array<std::vector<LinkOnScreen>, 2> findLinksOnScreen(const Sight& sight, const ArrowSettings& settings,
                                                           const std::set<EntityRef>& selected)
{
    const std::vector<Survey::Link>& links = sight.survey().links;
    std::vector<bool> isHidden;
    for (const Program::Component& component : sight.program()->components)
        isHidden.push_back(settings.hidden.contains(component.type->name));
    const bool hidesReferences = settings.hidden.contains(ArrowSettings::references);
    const bool hasFewReferences = std::ranges::count_if(links, [](const Survey::Link& link) {
                                      return !link.relationship;
                                  }) <= mostFaintReferences;
    const bool showsAll = settings.reach == ArrowSettings::Reach::All;
    const auto isWanted = [&](const Survey::Link& link, bool isStressed) {
        if (link.relationship)
            return !isHidden[static_cast<std::size_t>(*link.relationship)] && (isStressed || showsAll);
        return !hidesReferences && link.from != link.to && (isStressed || (showsAll && hasFewReferences));
    };

    std::array<std::vector<LinkOnScreen>, 2> found;
    if (selected.empty() &&
        std::ranges::none_of(links, [&](const auto& link) { return isWanted(link, false); }))
        return found;
    const LinkEnds ends(sight, selected);
    const QRectF area = sight.projection().screen().adjusted(-bowMargin, -bowMargin, bowMargin, bowMargin);
    for (const Survey::Link& link : links) {
        const LinkEnds::Entry& from = ends[link.from];
        const LinkEnds::Entry& to = ends[link.to];
        const bool isStressed = from.isSelected || to.isSelected;
        if (from.isPlaced && to.isPlaced && isWanted(link, isStressed) &&
            clipped({from.pixel, to.pixel}, area))
            found[isStressed].push_back({&link, {from.pixel, to.pixel}, isStressed});
    }
    return found;
}

/// As good as random, also for links between neighbouring slots.
std::uint64_t lotOf(const Survey::Link& link)
{
    std::uint64_t lot = std::uint64_t{link.from.entity.slot()} << 32 | link.to.entity.slot();
    for (int round = 0; round < 2; ++round)
        lot = (lot ^ lot >> 32) * 0x9E3779B97F4A7C15;
    return lot >> 32;
}

void addHairlines(ArrowLayout& layout, std::span<const LinkOnScreen> links)
{
    // Halving keeps a part of the same sample, so it stays steady as the count drifts.
    const std::uint64_t oneIn = std::bit_ceil((links.size() - 1) / ArrowLayout::mostHairlines + 1);
    std::size_t added = 0;
    for (const auto& [link, line, isStressed] : links) {
        if (lotOf(*link) % oneIn != 0 || added == ArrowLayout::mostHairlines)
            continue;
        ++added;
        layout.arrows.push_back(
            {*link, ArrowShape::between({line.p1()}, {line.p2()}), 0.5, isStressed, true});
    }
    layout.leftOut += links.size() - added;
}

/// `links` are all between the same two entities.
void addBundle(ArrowLayout& layout, std::span<const LinkOnScreen> links,
               const std::map<EntityRef, QRectF>& drawn)
{
    const auto endAt = [&](EntityRef entity, QPointF center) {
        const auto box = drawn.find(entity);
        return endWithin(center, box == drawn.end() ? QRectF() : box->second);
    };
    const auto count = static_cast<double>(links.size());
    for (int index = 0; index < std::ssize(links); ++index) {
        const auto& [link, line, isStressed] = links[index];
        ArrowShape::End from = endAt(link->from, line.p1());
        ArrowShape::End to = endAt(link->to, line.p2());
        if (link->from != link->to && !ArrowShape::hasRoom(from, to))
            from.radius = to.radius = leastEndRadius;
        // The lanes are counted from one side, whichever way an arrow goes.
        const double lane = (index - (count - 1) / 2) * (link->from < link->to ? -1 : 1);
        if (ArrowShape::hasRoom(from, to))
            layout.arrows.push_back(
                {*link, ArrowShape::between(from, to, lane), 0.5 + 0.5 * lane / count, isStressed});
        else if (link->relationship && (isStressed || link->from == link->to))
            layout.arrows.push_back({*link, ArrowShape::loop(from, to, index), 0.5, isStressed});
        else if (link->relationship)
            layout.arrows.push_back(
                {*link, ArrowShape::between({from.center}, {to.center}), 0.5, false, true});
    }
}

void addShapedArrows(ArrowLayout& layout, std::vector<LinkOnScreen>& links, const Sight& sight)
{
    const auto linkOf = [](const LinkOnScreen& each) { return *each.link; };
    std::ranges::sort(links, {}, [](const LinkOnScreen& each) { return std::pair(each.pair(), *each.link); });
    // Several fields may hold the same entity.
    links.erase(std::ranges::unique(links, {}, linkOf).begin(), links.end());
    std::set<EntityRef> entities;
    for (const LinkOnScreen& each : links)
        entities.insert({each.link->from, each.link->to});
    const std::map<EntityRef, QRectF> drawn = sight.boxesOf(entities);
    for (auto first = links.begin(); first != links.end();) {
        const auto end =
            std::find_if(first, links.end(), [&](const auto& each) { return each.pair() != first->pair(); });
        addBundle(layout, {first, end}, drawn);
        first = end;
    }
}

} // namespace

const Arrow* ArrowLayout::arrowAt(QPointF pixel) const
{
    const Arrow* nearest = nullptr;
    double least = 5;
    for (const Arrow& arrow : arrows) {
        if (const double distance = arrow.shape.distanceTo(pixel); distance <= least) {
            least = distance;
            nearest = &arrow;
        }
    }
    return nearest;
}

ArrowLayout layOutArrows(const Sight& sight, const ArrowSettings& settings,
                         const std::set<EntityRef>& selected)
{
    ArrowLayout layout;
    if (settings.reach == ArrowSettings::Reach::None || sight.survey().links.empty() || !sight.program())
        return layout;
    for (std::vector<LinkOnScreen>& links : findLinksOnScreen(sight, settings, selected)) {
        if (links.size() > ArrowLayout::mostShaped)
            addHairlines(layout, links);
        else if (!links.empty())
            addShapedArrows(layout, links, sight);
    }
    return layout;
}

std::optional<ArrowShape::End> arrowEndOf(const Sight& sight, EntityRef entity)
{
    const std::map<EntityRef, QRectF> drawn = sight.boxesOf({entity});
    const QRectF box = drawn.empty() ? QRectF() : drawn.begin()->second;
    if (const Survey::Spot* spot = sight.survey().find(entity))
        return endWithin(sight.projection().toScreen(spot->place), box);
    return drawn.empty() ? std::nullopt : std::optional(endWithin(box.center(), box));
}

} // namespace tidepool
