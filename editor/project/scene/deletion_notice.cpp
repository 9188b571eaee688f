#include "editor/project/scene/deletion_notice.h"

#include "editor/widgets/controls.h"

#include <QStringList>

namespace tidepool {
namespace {

/// "Tug", or "Tug, Barge, Raft and 4 more".
QString sourceNamesOf(const std::vector<authoring::AuthoredLink>& links)
{
    constexpr qsizetype mostNamed = 3;
    std::set<authoring::EntityPath> seen;
    QStringList names;
    for (const authoring::AuthoredLink& link : links) {
        if (seen.insert(link.source).second && names.size() < mostNamed)
            names << toQString(link.source.name());
    }
    if (std::ssize(seen) > mostNamed)
        names << QString("%1 more").arg(std::ssize(seen) - mostNamed);
    const QString last = names.takeLast();
    return names.isEmpty() ? last : names.join(", ") + " and " + last;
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
