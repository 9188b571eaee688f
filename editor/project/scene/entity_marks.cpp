#include "editor/project/scene/entity_marks.h"

#include "editor/project/settings/game_settings.h"
#include "editor/widgets/wording.h"

#include <QSettings>

#include <algorithm>

namespace tidepool {
namespace {

constexpr std::array markKeys{"/hidden", "/locked"};

} // namespace

EntityMarks::EntityMarks(const std::filesystem::path& game) : m_settingsGroup(settingsGroupOf(game))
{
    const QSettings settings;
    for (std::size_t mark = 0; mark < markKeys.size(); ++mark) {
        for (const QString& stored : settings.value(m_settingsGroup + markKeys[mark]).toStringList()) {
            const std::string names = stored.section(':', 1).toStdString();
            m_carriers[mark].insert({stored.section(':', 0, 0).toStdString(),
                                     names.empty() ? authoring::Names() : authoring::undotted(names)});
        }
    }
}

bool EntityMarks::covers(Mark mark, const authoring::EntityPath& path) const
{
    const std::set<authoring::EntityPath>& marked = carriers(mark);
    return !marked.empty() && (marked.contains(path) || (!path.isRoot() && covers(mark, path.parent())));
}

void EntityMarks::set(Mark mark, std::span<const authoring::EntityPath> paths, bool isOn)
{
    std::set<authoring::EntityPath>& marked = m_carriers[static_cast<std::size_t>(mark)];
    for (const authoring::EntityPath& path : paths) {
        if (isOn)
            marked.insert(path);
        else
            marked.erase(path);
    }
    store();
}

void EntityMarks::follow(const authoring::EntityPath& from, const authoring::EntityPath& to)
{
    bool hasChanged = false;
    for (std::set<authoring::EntityPath>& marked : m_carriers) {
        std::vector<authoring::EntityPath> moved;
        for (auto each = marked.lower_bound(from); each != marked.end() && from.holds(*each); ++each)
            moved.push_back(each->carriedAlong(from, to));
        marked.insert(moved.begin(), moved.end());
        hasChanged |= !moved.empty();
    }
    if (hasChanged)
        store();
}

EntityMarks::Carriers EntityMarks::exchangeGone(const authoring::Draft& draft, Carriers revived)
{
    // A file with a syntax error only seems to lack them.
    const auto isGone = [&](const authoring::EntityPath& path) {
        const authoring::PrefabSource source = draft.findPrefab(path.prefab);
        return source && !source.document->outline.brokenLine && !authoring::Node::find(draft, path);
    };
    Carriers gone;
    bool hasChanged = false;
    for (std::size_t mark = 0; mark < m_carriers.size(); ++mark) {
        std::erase_if(m_carriers[mark], [&](const authoring::EntityPath& path) {
            return isGone(path) && gone[mark].insert(path).second;
        });
        hasChanged |= !gone[mark].empty() || !revived[mark].empty();
        m_carriers[mark].merge(revived[mark]);
    }
    if (hasChanged)
        store();
    return gone;
}

void EntityMarks::store()
{
    QSettings settings;
    for (std::size_t mark = 0; mark < markKeys.size(); ++mark) {
        QStringList stored;
        for (const authoring::EntityPath& path : m_carriers[mark])
            stored << toQString(path.prefab + ':' + authoring::dotted(path.names));
        settings.setValue(m_settingsGroup + markKeys[mark], stored);
    }
    emit changed();
}

} // namespace tidepool
