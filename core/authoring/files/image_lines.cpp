#include "core/authoring/files/image_lines.h"

#include "core/authoring/declarations.h"
#include "core/authoring/files/appending.h"
#include "core/authoring/refusal.h"
#include "core/authoring/scenes/scene_files.h"
#include "core/authoring/text/parsing.h"
#include "core/base/file_names.h"
#include "core/ecs/values/text.h"
#include "core/ecs/values/type_table.h"
#include "core/lang/syntax/parser.h"

namespace tidepool::authoring {
namespace {

namespace fs = std::filesystem;
using LineVisitor = std::function<void(const ImageLine& line, Span path)>;

/// `text` is the document's, with or without the insides of its prefabs.
void forEachImageLine(const SceneReader& reader, const Document& document, const std::string& text,
                      const LineVisitor& visit)
{
    if (!hasExtension(document.path, ".tide") || text.find("asset") == std::string::npos)
        return;
    const auto search = [&](auto& self, const std::vector<syntax::Decl>& declarations,
                            const NameScope& scope) -> void {
        for (const syntax::Decl& declaration : declarations) {
            if (const auto* space = std::get_if<syntax::NamespaceDecl>(&declaration.node))
                self(self, space->declarations, NameScope{scope.qualify(space->name.text()), scope.imports});
            const auto* constant = std::get_if<syntax::ConstantDecl>(&declaration.node);
            if (!constant || !constant->isAsset || !constant->value ||
                constant->type.name.text() != "Texture")
                continue;
            const Span span = spanOf(constant->value->range);
            const Value path =
                reader.vocabulary().evaluate(scope, span.in(text), builtin::type(TypeKind::Text)).value;
            if (path.type())
                visit({scope.qualify(constant->name.text),
                       normalPath(document.path.parent_path() / viewOfText(path.bytes()))},
                      span);
        }
    };
    Sources sources;
    Diagnostics unheard;
    const std::vector<std::string> symbols = CompileOptions().symbols;
    const syntax::File file =
        syntax::parse(sources, sources.add({}, text), {symbols.begin(), symbols.end()}, unheard);
    search(search, file.declarations, document.outline.scope);
}

std::string pathLiteral(const fs::path& file, const fs::path& writtenIn)
{
    const std::string path = file.lexically_relative(writtenIn.parent_path()).generic_string();
    if (path.find_first_of("*?\\") != std::string::npos)
        throw Refusal("The path of an asset cannot hold *, ? or \\. Rename {} first.", path);
    return authoring::quoted(path);
}

/// `assets.tide`, unless a name in that could not be seen from everywhere.
fs::path fileForAssets(const Draft& draft, const fs::path& folder)
{
    for (int number = 1;; ++number) {
        fs::path path = folder / (number == 1 ? "assets.tide" : fmt::format("assets{}.tide", number));
        const Document* document = draft.find(path);
        if (!document || (document->outline.scope.space.empty() && !document->outline.brokenLine))
            return path;
    }
}

} // namespace

std::vector<ImageLine> findImageLines(const SceneReader& reader)
{
    std::vector<ImageLine> lines;
    for (const auto& [path, document] : reader.draft().documents())
        forEachImageLine(reader, document, declarationsOf(document),
                         [&](const ImageLine& line, Span) { lines.push_back(line); });
    return lines;
}

std::string addImageLine(SceneWriter& writer, const fs::path& game, const std::string& name,
                         const fs::path& file)
{
    writer.flush();
    const bool isSingleFile = writer.draft().find(game) != nullptr;
    const fs::path path = isSingleFile ? game : fileForAssets(writer.draft(), game);
    const std::string line = fmt::format("asset Texture {} = {};", name, pathLiteral(file, path));
    if (isSingleFile)
        return NameScope{addToGame(writer.transaction(), game, {}, line)}.qualify(name);
    appendLine(writer.transaction(), path, line);
    return name;
}

void repointImageLines(SceneWriter& writer, const fs::path& from, const fs::path& to)
{
    writer.flush();
    std::map<fs::path, Splices> splices;
    for (const auto& entry : writer.draft().documents()) {
        const Document& document = entry.second;
        forEachImageLine(writer.reader(), document, document.text, [&](const ImageLine& line, Span span) {
            if (line.file == from)
                splices[document.path].replace(document.text, span, pathLiteral(to, document.path));
        });
    }
    for (auto& [path, ofFile] : splices)
        writer.transaction().splice(path, std::move(ofFile));
}

} // namespace tidepool::authoring
