#include "core/authoring/code/attribute_edits.h"

#include "core/authoring/code/code_file.h"

#include <algorithm>

namespace tidepool::authoring {
namespace {

enum class OldArguments : bool { Replaced, Kept };

void writeAttribute(SceneWriter& writer, const SourceFile& source, SourceRange name,
                    const std::string& attribute, const std::string& arguments, OldArguments old)
{
    writer.flush();
    const Document& document = requireDocumentOf(writer.draft(), source);
    const CodeFile file(writer.draft(), document);
    const CodeFile::Item* item = file.itemAt(spanNow(document, source, name).begin);
    if (!item)
        refuseAsChanged(document.path.filename().string());

    const Layout& layout = file.layout();
    const std::vector<syntax::Attribute>& written = item->declaration->attributes;
    const auto same =
        std::ranges::find(written, attribute, [](const syntax::Attribute& each) { return each.name.text; });
    const std::size_t start = item->declaration->range.begin;
    Splices splices;
    if (same == written.end() || same->arguments.empty()) {
        // Below any comment, which belongs to the whole declaration.
        const std::string gap = layout.startsLine(start)
                                    ? std::string(layout.lineEnd()).append(layout.indentationAt(start))
                                    : " ";
        splices.insert(start, fmt::format("[{}({})]{}", attribute, arguments, gap));
    } else if (old == OldArguments::Kept) {
        splices.insert(same->arguments.back().range.end, ", " + arguments);
    } else {
        splices.replace(layout.text(),
                        spanOf(same->arguments.front().range.through(same->arguments.back().range)),
                        arguments);
    }
    writer.transaction().splice(document.path, std::move(splices));
}

} // namespace

void setAttribute(SceneWriter& writer, const SourceFile& file, SourceRange name, const std::string& attribute,
                  const std::string& arguments)
{
    writeAttribute(writer, file, name, attribute, arguments, OldArguments::Replaced);
}

void addAttribute(SceneWriter& writer, const SourceFile& file, SourceRange name, const std::string& attribute,
                  const std::string& arguments)
{
    writeAttribute(writer, file, name, attribute, arguments, OldArguments::Kept);
}

} // namespace tidepool::authoring
