#include "core/authoring/code/code_file.h"

#include "core/authoring/refusal.h"
#include "core/authoring/scenes/scene_writer.h"
#include "core/lang/packages/packages.h"
#include "core/lang/syntax/parser.h"

#include <algorithm>

namespace tidepool::authoring {
namespace {

void addSource(Sources& sources, const Document& document)
{
    sources.add(document.path.string(), document.text, SourceOrigin::Game, document.path);
}

/// What is true in the document's `#if` lines. Packages are read only if it asks about one.
syntax::Symbols symbolsFor(const Draft& draft, const Document& document)
{
    const std::vector<std::string> usual = CompileOptions().symbols;
    syntax::Symbols symbols(usual.begin(), usual.end());
    if (document.text.find("PACKAGE_") == std::string::npos)
        return symbols;
    Sources list;
    for (const auto& [path, other] : draft.documents()) {
        if (packages::isListFile(path))
            addSource(list, other);
    }
    Diagnostics ignored;
    for (const packages::Package& package : packages::addPackages(list, symbols, ignored))
        symbols.insert(package.symbol());
    return symbols;
}

} // namespace

CodeFile::CodeFile(const Draft& draft, const Document& document)
    : m_document(document), m_layout(document.text)
{
    requireParsed(document);
    Sources sources;
    Diagnostics ignored;
    const FileId file = sources.add({}, document.text);
    m_tree = syntax::parse(sources, file, symbolsFor(draft, document), ignored);

    NameScope scope{m_tree.fileNamespace ? m_tree.fileNamespace->text() : std::string()};
    for (const syntax::QualifiedName& imported : m_tree.imports)
        scope.imports.push_back(imported.text());
    addItems(m_tree.declarations, scope);
}

void CodeFile::addItems(const std::vector<syntax::Decl>& declarations, const NameScope& scope)
{
    for (const syntax::Decl& declaration : declarations) {
        if (const auto* space = std::get_if<syntax::NamespaceDecl>(&declaration.node))
            addItems(space->declarations, {scope.qualify(space->name.text()), scope.imports});
        else
            m_items.push_back({&declaration, scope});
    }
}

const CodeFile::Item* CodeFile::itemAt(std::size_t offset) const
{
    const auto found = std::ranges::find_if(m_items, [&](const Item& item) {
        return item.declaration->range.begin <= offset && offset < item.declaration->range.end;
    });
    return found == m_items.end() ? nullptr : &*found;
}

Sources sourcesOf(const Draft& draft)
{
    Sources sources;
    for (const auto& [path, document] : draft.documents())
        addSource(sources, document);
    return sources;
}

const Document* documentOf(const Draft& draft, const SourceFile& file)
{
    if (file.origin() != SourceOrigin::Game)
        return nullptr;
    return draft.find(file.path().empty() ? std::filesystem::path(file.name()) : file.path());
}

const Document& requireDocumentOf(const Draft& draft, const SourceFile& file)
{
    const Document* document = documentOf(draft, file);
    if (!document)
        throw Refusal("{} is not part of the game's own code.", file.name());
    return *document;
}

void refuseAsChanged(std::string_view what)
{
    throw Refusal("{} has changed since it was compiled. Try again once it compiles.", what);
}

Span spanNow(const Document& document, const SourceFile& file, SourceRange range)
{
    const Splices since = Splices::between(file.text(), document.text);
    if (since.isEmpty())
        return spanOf(range);
    const Splice& change = since.all().front();
    const auto follow = [&](std::size_t byte) {
        if (byte >= change.at && byte < change.end())
            refuseAsChanged(document.path.filename().string());
        return byte < change.at ? byte : byte + change.inserted.size() - change.removed.size();
    };
    return {follow(range.begin), follow(range.end - 1) + 1};
}

std::string fileAndLine(const Sources& sources, SourceRange range)
{
    if (!range.isSomewhere())
        return "the game";
    return fmt::format("{}:{}", std::filesystem::path(sources[range.file].name()).filename().string(),
                       sources.locate(range).line);
}

} // namespace tidepool::authoring
