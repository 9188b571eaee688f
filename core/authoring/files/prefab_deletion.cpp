#include "core/authoring/files/prefab_deletion.h"

#include "core/authoring/refusal.h"
#include "core/base/file_names.h"

namespace tidepool::authoring {

void deletePrefab(SceneWriter& writer, const std::string& qualifiedName)
{
    writer.flush();
    const PrefabSource source = writer.require({qualifiedName}).source();
    for (const PrefabSource& other : writer.draft().prefabs()) {
        if (other != source && nests(writer.draft(), other, source))
            throw Refusal("{} has instances in {}. Delete or unpack those first.", qualifiedName,
                          other.prefab->name);
    }

    const Document& document = *source.document;
    const std::filesystem::path path = document.path;
    if (hasExtension(path, ".tprefab") && document.outline.prefabs.size() == 1)
        return writer.transaction().deleteFile(path);
    Splices splices;
    splices.replace(document.text, Layout(document.text).removalOf(source.prefab->root.span), {});
    writer.transaction().splice(path, std::move(splices));
}

} // namespace tidepool::authoring
