#include "core/authoring/scenes/scene_writer.h"

#include "core/authoring/refusal.h"
#include "core/base/utf8.h"

#include <algorithm>

namespace tidepool::authoring {
namespace {

void writeImports(const Document& document, const std::set<std::string>& spaces, Splices& splices)
{
    const Layout layout(document.text);
    std::string lines;
    for (const std::string& space : spaces)
        lines += fmt::format("using {};\n", space);

    if (const std::size_t end = document.outline.headerEnd; end > 0) {
        lines.pop_back();
        layout.insertAfter(splices, layout.skipTrivia(end) + 1, lines, {});
        return;
    }
    // Below a comment that heads the file, but above one that belongs to the first declaration.
    const std::size_t start = document.text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0;
    const std::size_t first = layout.skipTrivia(start);
    const std::size_t at = layout.extentOf({first, document.text.size()}).begin;
    splices.insert(std::max(start, at), layout.asLines(lines + '\n', {}));
}

} // namespace

void requireParsed(const Document& document)
{
    if (document.isOfPackage)
        throw Refusal("{} belongs to a package, so it cannot be changed from here.",
                      document.path.filename().string());
    if (const std::optional<int> line = document.outline.brokenLine)
        throw Refusal("{} has a syntax error at line {}. Mend that first.", document.path.filename().string(),
                      *line);
}

Node SceneWriter::require(const EntityPath& path) const
{
    std::optional<Node> node = m_reader.find(path);
    if (!node)
        throw Refusal("{} no longer exists.", path.name());
    requireParsed(*node->source().document);
    return std::move(*node);
}

BlockPatch& SceneWriter::patchOf(PrefabSource source)
{
    requireParsed(*source.document);
    return m_patches[source.prefab->name];
}

BlockPatch& SceneWriter::patchOf(const Node& node)
{
    BlockPatch* patch = &patchOf(node.source());
    if (!node.isInherited())
        return patch->descendant(node.path().names);

    std::optional<Node> step = m_reader.find({node.path().prefab});
    for (const std::string& name : node.path().names) {
        step = step->child(name);
        patch = &patch->children[name];
        patch->goesWhenEmpty = step->isInherited();
    }
    return *patch;
}

EntryPatch& SceneWriter::patchOf(const Node& node, ComponentId id)
{
    const Entry* written = node.ownBlock() ? m_reader.findEntry(node.layers().back(), id) : nullptr;
    return patchOf(node).entry(
        written ? written->name
                : m_reader.vocabulary().spell(node.source().prefab->scope, *m_reader.program()[id].type));
}

void SceneWriter::addImport(const Document& document, const std::string& space)
{
    const NameScope& scope = document.outline.scope;
    const bool isAround = (scope.space + '.').starts_with(space + '.');
    if (!space.empty() && !isAround && std::ranges::count(scope.imports, space) == 0)
        m_imports[document.path].insert(space);
}

void SceneWriter::addImports(const Document& document, const NameScope& scope)
{
    for (const std::string& space : scope.imports)
        addImport(document, space);
    for (std::string_view around = scope.space; !around.empty(); around = namespaceOf(around))
        addImport(document, std::string(around));
}

LiteralWriter SceneWriter::literalsAt(PrefabSource source, const EntityPath& holder) const
{
    const auto entityText = [this, holder](Entity handle) {
        const EntityPath* target = m_reader.pathOf(handle);
        if (!target || target->prefab != holder.prefab)
            throw Refusal("An entity of {} can refer only to others of {}.", holder.prefab, holder.prefab);
        if (*target == holder)
            return std::string("this");
        if (target->isRoot())
            throw Refusal("The root of a prefab has no path, so its descendants cannot refer to it.");
        return dotted(target->names);
    };
    return {m_reader.vocabulary(), source.prefab->scope, entityText};
}

void SceneWriter::flush()
{
    std::map<std::filesystem::path, Splices> splices;
    for (const auto& [path, spaces] : m_imports)
        writeImports(*draft().find(path), spaces, splices[path]);
    for (const auto& [name, patch] : m_patches) {
        const PrefabSource source = draft().findPrefab(name);
        applyPatch(Layout(source.document->text), source.prefab->root, patch, splices[source.document->path]);
    }
    m_imports.clear();
    m_patches.clear();
    for (auto& [path, ofFile] : splices)
        m_transaction.splice(path, std::move(ofFile));
}

} // namespace tidepool::authoring
