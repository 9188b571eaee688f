#include "editor/project/scene/rehearsal.h"

namespace tidepool {

Rehearsal::Rehearsal(const authoring::SceneReader& reader, const std::optional<authoring::EntityPath>& root)
    : m_reader(m_draft, {reader.sharedProgram(), &reader.vocabulary()}),
      m_root(root.value_or(authoring::EntityPath{"RehearsedScene"}))
{
    for (const auto& [path, document] : reader.draft().documents())
        m_draft.load(path, document.text);
    m_draft.loadPackages(*reader.program().sources);
    if (!root)
        m_draft.load(m_root.prefab + ".tprefab", "prefab " + m_root.prefab + "\n{\n}\n");
}

} // namespace tidepool
