#pragma once

#include "core/authoring/draft.h"
#include "core/authoring/text/layout.h"
#include "core/authoring/text/parsing.h"
#include "core/lang/syntax/tree.h"

namespace tidepool::authoring {

/// The syntax tree of one document, for edits of its code. Valid until the draft changes.
class CodeFile {
public:
    struct Item {
        const syntax::Decl* declaration;
        NameScope scope;
    };

    /// Refuses a file with a syntax error.
    CodeFile(const Draft& draft, const Document& document);

    const Document& document() const { return m_document; }
    const Layout& layout() const { return m_layout; }
    /// In source order, those inside `namespace` blocks too.
    const std::vector<Item>& items() const { return m_items; }
    /// The innermost that holds an offset, or null.
    const Item* itemAt(std::size_t offset) const;

private:
    void addItems(const std::vector<syntax::Decl>& declarations, const NameScope& scope);

    const Document& m_document;
    Layout m_layout;
    syntax::File m_tree;
    std::vector<Item> m_items;
};

/// A copy of the draft's text, to compile.
Sources sourcesOf(const Draft& draft);
/// The document that a compiled file was copied from. Null for one of a package or the prelude.
const Document* documentOf(const Draft& draft, const SourceFile& file);
/// The same, but refuses where that is null.
const Document& requireDocumentOf(const Draft& draft, const SourceFile& file);
/// For an edit that cannot find in the text what the compiler saw there.
[[noreturn]] void refuseAsChanged(std::string_view what);
/// Where a range of a compiled file is in its document, which may have been edited since. Refuses
/// if that cannot be told.
Span spanNow(const Document& document, const SourceFile& file, SourceRange range);

/// `game.tide:12`
std::string fileAndLine(const Sources& sources, SourceRange range);

} // namespace tidepool::authoring
