#include "core/authoring/scenes/deletion.h"

#include "core/authoring/scenes/references.h"

#include <algorithm>

namespace tidepool::authoring {

Deletion foreseeDeletion(const SceneReader& reader, std::span<const EntityPath> paths, Cascading cascading)
{
    const std::optional<Node> root = paths.empty() ? std::nullopt : reader.find({paths.front().prefab});
    std::vector<AuthoredLink> links = root ? linksUnder(reader, *root) : std::vector<AuthoredLink>();
    if (links.empty())
        return {};
    // The edges into one branch are then next to each other.
    std::ranges::stable_sort(links, {}, &AuthoredLink::target);

    Relocation doomed;
    for (const EntityPath& path : paths)
        doomed.add(path.names, std::nullopt);
    const auto goesWithTarget = [&](const AuthoredLink& link) {
        return reader.program()[link.relationship].relationship->cascadesDelete && !link.source.isRoot() &&
               !doomed.find(link.source.names) && !reader.find(link.source)->isInherited();
    };

    Deletion deletion;
    std::vector<EntityPath> open(paths.begin(), paths.end());
    for (std::size_t next = 0; cascading == Cascading::Yes && next < open.size(); ++next) {
        auto link = std::ranges::lower_bound(links, open[next], {}, &AuthoredLink::target);
        for (; link != links.end() && open[next].holds(link->target); ++link) {
            if (!goesWithTarget(*link))
                continue;
            doomed.add(link->source.names, std::nullopt);
            open.push_back(link->source);
            deletion.cascades.push_back(*link);
        }
    }
    for (AuthoredLink& link : links) {
        if (doomed.find(link.target.names) && !doomed.find(link.source.names))
            deletion.severed.push_back(std::move(link));
    }
    return deletion;
}

} // namespace tidepool::authoring
