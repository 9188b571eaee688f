#include "core/authoring/text/outline.h"

#include "core/authoring/text/skeleton.h"
#include "core/lang/compile.h"
#include "core/lang/syntax/parser.h"

#include <algorithm>
#include <atomic>

namespace tidepool::authoring {
namespace {

std::uint64_t nextRevision()
{
    static std::atomic<std::uint64_t> last;
    return ++last;
}

/// Reads the outline of a text off the syntax tree of its skeleton.
class Outliner {
public:
    explicit Outliner(Skeleton& skeleton) : m_skeleton(skeleton) {}

    Outline read()
    {
        Sources sources;
        const FileId id = sources.add({}, m_skeleton.takeText());
        const std::vector<std::string> symbols = CompileOptions().symbols;
        Diagnostics diagnostics;
        const syntax::File file = syntax::parse(sources, id, {symbols.begin(), symbols.end()}, diagnostics);
        if (diagnostics.hasErrors())
            m_outline.brokenLine = sources.locate(diagnostics.sorted().front().range).line;

        if (file.fileNamespace) {
            m_outline.scope.space = file.fileNamespace->text();
            m_outline.headerEnd = file.fileNamespace->range.end;
        }
        for (const syntax::QualifiedName& imported : file.imports) {
            m_outline.scope.imports.push_back(imported.text());
            m_outline.headerEnd = std::max<std::size_t>(m_outline.headerEnd, imported.range.end);
        }
        addPrefabs(file.declarations, m_outline.scope);
        return std::move(m_outline);
    }

private:
    Span spanOf(SourceRange range) const { return m_skeleton.inWhole({range.begin, range.end}); }

    void addPrefabs(const std::vector<syntax::Decl>& declarations, const NameScope& scope)
    {
        for (const syntax::Decl& declaration : declarations) {
            if (const auto* space = std::get_if<syntax::NamespaceDecl>(&declaration.node))
                addPrefabs(space->declarations, {scope.qualify(space->name.text()), scope.imports});
            else if (const auto* prefab = std::get_if<syntax::PrefabDecl>(&declaration.node))
                m_outline.prefabs.push_back(
                    {scope.qualify(prefab->root.name.text), scope, blockOf(prefab->root)});
        }
    }

    Block blockOf(const syntax::PrefabEntity& entity)
    {
        Block block;
        block.name = entity.name.text;
        block.span = spanOf(entity.range);
        block.nameSpan = spanOf(entity.name.range);
        block.base = entity.base ? entity.base->text() : std::string();
        block.baseSpan =
            entity.base ? spanOf(entity.base->range) : Span{block.nameSpan.end, block.nameSpan.end};
        block.braces = spanOf(entity.braces);
        block.revision = nextRevision();
        for (const syntax::PrefabComponent& component : entity.components)
            block.entries.push_back(entryOf(component));
        for (const syntax::PrefabEntity& child : entity.children) {
            if (!m_skeleton.restore(child.range.begin, block.children))
                block.children.push_back(blockOf(child));
        }
        return block;
    }

    Entry entryOf(const syntax::PrefabComponent& component) const
    {
        Entry entry{component.name.text(), spanOf(component.name.range), spanOf(component.range)};
        if (component.target) {
            const std::optional<syntax::QualifiedName> path = asQualifiedName(*component.target->entity);
            entry.target = path ? path->text() : "this";
            entry.targetSpan = spanOf(component.target->entity->range);
            entry.parentheses = spanOf(component.target->parentheses);
            entry.isWithout = component.isWithout;
        }
        if (component.braces)
            entry.braces = spanOf(*component.braces);
        for (const syntax::Initializer& field : component.initializers) {
            entry.fields.push_back({field.name.text, spanOf(field.range), spanOf(field.value->range)});
            addPaths(*field.value, entry.fields.back().paths);
        }
        return entry;
    }

    void addPaths(const syntax::Expr& value, std::vector<Span>& paths) const
    {
        if (const std::optional<syntax::QualifiedName> name = asQualifiedName(value)) {
            paths.push_back(spanOf(name->parts.front().range.through(name->parts.back().range)));
        } else if (const auto* list = std::get_if<syntax::CollectionExpr>(&value.node)) {
            for (const syntax::ExprPtr& item : list->items)
                addPaths(*item, paths);
        } else if (const auto* record = std::get_if<syntax::RecordExpr>(&value.node)) {
            for (const syntax::Initializer& field : record->initializers)
                addPaths(*field.value, paths);
        } else if (const auto* choice = std::get_if<syntax::ConditionalExpr>(&value.node)) {
            addPaths(*choice->whenTrue, paths);
            addPaths(*choice->whenFalse, paths);
        }
    }

    Skeleton& m_skeleton;
    Outline m_outline;
};

} // namespace

const FieldText* Entry::findField(std::string_view fieldName) const
{
    const auto found = std::ranges::find(fields, fieldName, &FieldText::name);
    return found == fields.end() ? nullptr : &*found;
}

const Block* Block::findChild(std::string_view childName) const
{
    constexpr std::size_t few = 16;
    if (children.size() <= few) {
        const auto found = std::ranges::find(children, childName, &Block::name);
        return found == children.end() ? nullptr : &*found;
    }
    if (!m_childrenByName) {
        m_childrenByName =
            std::make_unique<std::unordered_map<std::string_view, const Block*>>(children.size());
        for (const Block& child : children)
            m_childrenByName->emplace(child.name, &child);
    }
    const auto found = m_childrenByName->find(childName);
    return found == m_childrenByName->end() ? nullptr : found->second;
}

Outline outlineOf(std::string_view text)
{
    Skeleton whole(text);
    return Outliner(whole).read();
}

Outline outlineAfter(Outline before, const Splices& splices, std::string_view text)
{
    if (before.brokenLine)
        return outlineOf(text);

    Skeleton skeleton(text, before, splices);
    Outline after = Outliner(skeleton).read();
    if (after.brokenLine || !skeleton.isRestored())
        return outlineOf(text);

    for (PrefabText& prefab : after.prefabs) {
        const auto old = std::ranges::find(before.prefabs, prefab.name, &PrefabText::name);
        if (old != before.prefabs.end() && old->scope == prefab.scope && !touches(splices, old->root.span))
            prefab.root.revision = old->root.revision;
    }
    return after;
}

} // namespace tidepool::authoring
