#include "core/authoring/declarations.h"

namespace tidepool::authoring {

std::string declarationsOf(const Document& document)
{
    std::string text;
    std::size_t copied = 0;
    for (const PrefabText& prefab : document.outline.prefabs) {
        text.append(Span{copied, prefab.root.braces.begin}.in(document.text)).append("{ }");
        copied = prefab.root.braces.end;
    }
    return text.append(document.text, copied);
}

} // namespace tidepool::authoring
