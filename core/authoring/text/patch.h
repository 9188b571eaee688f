#pragma once

#include "core/authoring/text/layout.h"
#include "core/authoring/text/outline.h"

#include <map>
#include <span>

namespace tidepool::authoring {

/// What is to change in the entry of one component or edge, which is added if it is not there.
struct EntryPatch {
    /// As written.
    std::string name;
    /// These two tell one edge's entry from another, as in Entry.
    std::string target;
    bool isWithout = false;
    /// It is added even if the block has one that is written alike.
    bool isNew = false;
    std::optional<std::string> newTarget;
    bool isRemoved = false;
    /// It is also removed if it would be left with no fields.
    bool goesWhenBare = false;
    /// A value's text, or nothing to leave the field out.
    std::vector<std::pair<std::string, std::optional<std::string>>> fields;

    void set(const std::string& field, std::optional<std::string> value);
    /// The entry that it changes, or null.
    const Entry* findIn(const Block& block) const;
};

/// What is to change in one block, which is added if it is not there.
///
/// Every edit of a scene is first put as a patch, however many entities it concerns. One function
/// then turns that into the fewest changes of the text.
struct BlockPatch {
    struct Insertion {
        /// A child that stays; empty for the end.
        std::string before;
        std::string passage;
    };

    std::optional<std::string> name;
    /// Empty takes the base away.
    std::optional<std::string> base;
    bool isRemoved = false;
    /// It is also removed if it would be left empty.
    bool goesWhenEmpty = false;
    std::vector<EntryPatch> entries;
    std::vector<Insertion> insertions;
    std::map<std::string, BlockPatch, std::less<>> children;

    EntryPatch& entry(const std::string& entryName, const std::string& target = {}, bool isWithout = false);
    EntryPatch& entry(const Entry& written) { return entry(written.name, written.target, written.isWithout); }
    BlockPatch& descendant(std::span<const std::string> names);
};

/// Adds the splices that make the patch come true.
void applyPatch(const Layout& layout, const Block& block, const BlockPatch& patch, Splices& splices);

/// A block with its comments, as a passage. The patch may rename it, but not remove it.
std::string passageOf(const Layout& layout, const Block& block, const BlockPatch& patch = {});
/// Only its braces and what they hold.
std::string bodyOf(const Layout& layout, const Block& block, const BlockPatch& patch = {});
/// A new `entity` block, as a passage.
std::string passageOf(std::string_view name, const BlockPatch& patch);

} // namespace tidepool::authoring
