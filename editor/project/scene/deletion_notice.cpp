#include "editor/project/scene/deletion_notice.h"

#include "core/schedule/wording.h"
#include "editor/widgets/wording.h"

#include <QStringList>

namespace tidepool {
namespace {

/// "Tug", or "Tug, Barge, Raft and 4 more".
QString sourceNamesOf(const std::vector<authoring::AuthoredLink>& links)
{
    constexpr std::size_t mostNamed = 3;
    std::set<authoring::EntityPath> seen;
    std::vector<std::string> names;
    for (const authoring::AuthoredLink& link : links) {
        if (seen.insert(link.source).second && names.size() < mostNamed)
            names.emplace_back(link.source.name());
    }
    if (seen.size() > mostNamed)
        names.push_back(std::to_string(seen.size() - mostNamed) + " more");
    return toQString(listInProse(names));
}

} // namespace

QString deletionNoticeOf(const Program& program, const authoring::Deletion& deletion)
{
    QStringList sentences;
    if (!deletion.cascades.empty()) {
        std::set<ComponentId> relationships;
        for (const authoring::AuthoredLink& link : deletion.cascades)
            relationships.insert(link.relationship);
        QStringList names;
        for (const ComponentId id : relationships)
            names << toQString(lastPartOf(program[id].type->name));
        sentences << QString("Deleted %1 too, since %2 %3 [CascadeDelete].")
                         .arg(sourceNamesOf(deletion.cascades), names.join(" and "),
                              names.size() == 1 ? "is" : "are");
    }
    if (!deletion.severed.empty())
        sentences << QString("Removed %1 from %2.")
                         .arg(counted(std::ssize(deletion.severed), "edge", "edges"),
                              sourceNamesOf(deletion.severed));
    return sentences.join(' ');
}

} // namespace tidepool
