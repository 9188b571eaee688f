#include "core/authoring/text/patch.h"

#include <fmt/format.h>

#include <algorithm>

namespace tidepool::authoring {
namespace {

const std::optional<std::string>* findChange(const EntryPatch& patch, std::string_view field)
{
    const auto found =
        std::ranges::find_if(patch.fields, [&](const auto& change) { return change.first == field; });
    return found == patch.fields.end() ? nullptr : &found->second;
}

bool isKept(const FieldText& field, const EntryPatch& patch)
{
    const std::optional<std::string>* change = findChange(patch, field.name);
    return !change || change->has_value();
}

/// `entry` may be null.
std::vector<std::string> addedFields(const Entry* entry, const EntryPatch& patch)
{
    std::vector<std::string> added;
    for (const auto& [name, value] : patch.fields) {
        if (value && !(entry && entry->findField(name)))
            added.push_back(name + " = " + *value);
    }
    return added;
}

bool endsBare(const Entry* entry, const EntryPatch& patch)
{
    const auto stays = [&](const FieldText& field) { return isKept(field, patch); };
    return addedFields(entry, patch).empty() && !(entry && std::ranges::any_of(entry->fields, stays));
}

bool endsGone(const Entry* entry, const EntryPatch& patch)
{
    return patch.isRemoved || (patch.goesWhenBare && endsBare(entry, patch));
}

/// `block` may be null.
bool endsGone(const Block* block, const BlockPatch& patch)
{
    if (patch.isRemoved || !patch.goesWhenEmpty || !patch.insertions.empty())
        return patch.isRemoved;
    std::size_t items = block ? block->entries.size() + block->children.size() : 0;
    for (const EntryPatch& entry : patch.entries) {
        const Entry* written = block ? entry.findIn(*block) : nullptr;
        if (!endsGone(written, entry))
            return false;
        items -= written ? 1 : 0;
    }
    for (const auto& [name, child] : patch.children) {
        const Block* written = block ? block->findChild(name) : nullptr;
        if (!endsGone(written, child))
            return false;
        items -= written ? 1 : 0;
    }
    return items == 0;
}

std::string passageOf(const EntryPatch& patch)
{
    const std::vector<std::string> fields = addedFields(nullptr, patch);
    std::string head = (patch.isWithout ? "without " : "") + patch.name;
    if (!patch.target.empty())
        head += fmt::format("({})", patch.newTarget.value_or(patch.target));
    return fields.empty() ? head + ';' : fmt::format("{} {{ {} }};", head, fmt::join(fields, ", "));
}

class Patcher {
public:
    Patcher(const Layout& layout, Splices& splices) : m_layout(layout), m_splices(splices) {}

    void patchHead(const Block& block, const BlockPatch& patch)
    {
        if (patch.name)
            replace(block.nameSpan, *patch.name);
        if (patch.base && !patch.base->empty() && !block.base.empty())
            replace(block.baseSpan, *patch.base);
        else if (patch.base)
            replace({block.nameSpan.end, block.baseSpan.end}, patch.base->empty() ? "" : " : " + *patch.base);
    }

    void patchBody(const Block& block, const BlockPatch& patch)
    {
        std::vector<Span> gone;
        std::vector<std::string> newEntries;
        for (const EntryPatch& change : patch.entries) {
            const Entry* entry = change.findIn(block);
            if (endsGone(entry, change) && entry)
                gone.push_back(entry->span);
            else if (entry)
                patchEntry(*entry, change);
            else if (!endsGone(entry, change))
                newEntries.push_back(passageOf(change));
        }

        std::vector<BlockPatch::Insertion> newChildren;
        for (const auto& [name, change] : patch.children) {
            const Block* child = block.findChild(name);
            if (endsGone(child, change) && child) {
                gone.push_back(child->span);
            } else if (child) {
                patchHead(*child, change);
                patchBody(*child, change);
            } else if (!endsGone(child, change)) {
                newChildren.push_back({{}, authoring::passageOf(name, change)});
            }
        }
        newChildren.insert(newChildren.end(), patch.insertions.begin(), patch.insertions.end());

        for (const Span item : gone)
            replace(m_layout.removalOf(item), {});
        if (newChildren.empty() && newEntries.empty())
            return;
        if (!newChildren.empty() && m_layout.isOnOneLine(block.braces))
            unfold(block, gone, newEntries, newChildren);
        else
            addItems(block, newEntries, newChildren);
    }

private:
    void replace(Span span, std::string text) { m_splices.replace(m_layout.text(), span, std::move(text)); }

    /// That of the first thing between the braces, if it starts a line; else one step in.
    std::string indentationInside(Span braces) const
    {
        const std::size_t first = m_layout.skipTrivia(braces.begin + 1);
        if (first + 1 < braces.end && m_layout.startsLine(first))
            return std::string(m_layout.indentationAt(first));
        return std::string(m_layout.indentationAt(braces.begin)).append(m_layout.step());
    }

    void addItems(const Block& block, std::span<const std::string> entries,
                  std::span<const BlockPatch::Insertion> children)
    {
        const std::string indentation = indentationInside(block.braces);
        const std::size_t entriesEnd =
            block.entries.empty() ? block.braces.begin + 1 : block.entries.back().span.end;
        for (const std::string& entry : entries)
            m_layout.insertAfter(m_splices, entriesEnd, entry, indentation);
        padEmptyBraces(block.braces);

        const std::size_t close = block.braces.end - 1;
        for (const auto& [before, passage] : children) {
            if (const Block* sibling = block.findChild(before))
                m_layout.insertBefore(m_splices, sibling->span, passage, indentation);
            else if (m_layout.startsLine(close))
                m_splices.insert(m_layout.lineStart(close), m_layout.asLines(passage, indentation));
            else
                m_splices.insert(close,
                                 std::string(m_layout.lineEnd()) + m_layout.asLines(passage, indentation));
        }
    }

    /// Gives each item of a block on one line, and each new one, a line of its own.
    void unfold(const Block& block, std::vector<Span> gone, std::span<const std::string> entries,
                std::span<const BlockPatch::Insertion> children)
    {
        const std::string outer(m_layout.indentationAt(block.braces.begin));
        const std::string inner = outer + std::string(m_layout.step());
        const std::string lineEnd(m_layout.lineEnd());
        const auto addLines = [&](std::size_t offset, std::string_view passage) {
            std::string lines = lineEnd + m_layout.asLines(passage, inner);
            lines.resize(lines.size() - lineEnd.size());
            m_splices.insert(m_layout.blanksBefore(offset).begin, std::move(lines));
        };

        const std::size_t close = block.braces.end - 1;
        for (const std::string& entry : entries)
            addLines(block.children.empty() ? close : block.children.front().span.begin, entry);
        for (const auto& [before, passage] : children) {
            const Block* sibling = block.findChild(before);
            addLines(sibling ? sibling->span.begin : close, passage);
        }

        std::ranges::sort(gone, {}, &Span::begin);
        const auto breakBefore = [&](Span item) {
            if (!std::ranges::binary_search(gone, item.begin, {}, &Span::begin))
                replace(m_layout.blanksBefore(item.begin), lineEnd + inner);
        };
        for (const Entry& entry : block.entries)
            breakBefore(entry.span);
        for (const Block& child : block.children)
            breakBefore(child.span);
        replace(m_layout.blanksBefore(close), lineEnd + outer);
    }

    void padEmptyBraces(Span braces)
    {
        if (braces.in(m_layout.text()) == "{}")
            m_splices.insert(braces.begin + 1, " ");
    }

    void patchEntry(const Entry& entry, const EntryPatch& patch)
    {
        const std::vector<std::string> added = addedFields(&entry, patch);
        if (patch.newTarget)
            replace(entry.targetSpan, *patch.newTarget);
        if (endsBare(&entry, patch)) {
            if (!entry.fields.empty())
                replace({entry.headEnd(), entry.braces->end}, {});
        } else if (!entry.braces) {
            m_splices.insert(entry.headEnd(), fmt::format(" {{ {} }}", fmt::join(added, ", ")));
        } else {
            patchFields(entry, patch, added);
        }
    }

    /// A field and the comma after it, if there is one.
    Span withComma(const FieldText& field) const
    {
        const std::size_t next = m_layout.skipTrivia(field.span.end);
        return {field.span.begin, m_layout.text()[next] == ',' ? next + 1 : field.span.end};
    }

    void patchFields(const Entry& entry, const EntryPatch& patch, std::span<const std::string> added)
    {
        const FieldText* lastKept = nullptr;
        for (const FieldText& field : entry.fields) {
            if (!isKept(field, patch)) {
                replace(m_layout.extentOf(withComma(field)), {});
                continue;
            }
            lastKept = &field;
            if (const std::optional<std::string>* value = findChange(patch, field.name))
                replace(field.value, **value);
        }

        const bool endsInComma =
            !entry.fields.empty() && withComma(entry.fields.back()) != entry.fields.back().span;
        std::size_t end = entry.braces->begin + 1;
        if (lastKept) {
            end = withComma(*lastKept).end;
            const bool hasComma = end != lastKept->span.end;
            if (!hasComma && !added.empty())
                m_splices.insert(end, ",");
            else if (hasComma && added.empty() && !endsInComma)
                replace({end - 1, end}, {});
        }
        for (const std::string& field : added) {
            const bool needsComma = endsInComma || &field != &added.back();
            m_layout.insertAfter(m_splices, end, needsComma ? field + ',' : field,
                                 indentationInside(*entry.braces));
        }
        padEmptyBraces(*entry.braces);
    }

    const Layout& m_layout;
    Splices& m_splices;
};

} // namespace

void EntryPatch::set(const std::string& field, std::optional<std::string> value)
{
    const auto found =
        std::ranges::find_if(fields, [&](const auto& change) { return change.first == field; });
    if (found == fields.end())
        fields.emplace_back(field, std::move(value));
    else
        found->second = std::move(value);
}

const Entry* EntryPatch::findIn(const Block& block) const
{
    const auto found = std::ranges::find_if(block.entries, [this](const Entry& entry) {
        return entry.target == target && entry.name == name && entry.isWithout == isWithout;
    });
    return isNew || found == block.entries.end() ? nullptr : &*found;
}

EntryPatch& BlockPatch::entry(const std::string& entryName, const std::string& target, bool isWithout)
{
    const auto found = std::ranges::find_if(entries, [&](const EntryPatch& patch) {
        return patch.target == target && patch.name == entryName && patch.isWithout == isWithout &&
               !patch.isNew;
    });
    return found != entries.end() ? *found : entries.emplace_back(EntryPatch{entryName, target, isWithout});
}

BlockPatch& BlockPatch::descendant(std::span<const std::string> names)
{
    return names.empty() ? *this : children[names.front()].descendant(names.subspan(1));
}

void applyPatch(const Layout& layout, const Block& block, const BlockPatch& patch, Splices& splices)
{
    if (patch.isRemoved) {
        splices.replace(layout.text(), layout.removalOf(block.span), {});
        return;
    }
    Patcher patcher(layout, splices);
    patcher.patchHead(block, patch);
    patcher.patchBody(block, patch);
}

std::string passageOf(const Layout& layout, const Block& block, const BlockPatch& patch)
{
    Splices splices;
    applyPatch(layout, block, patch, splices);
    return layout.asPassage(splices.appliedTo(layout.text(), layout.extentOf(block.span)),
                            layout.indentationAt(block.span.begin));
}

std::string bodyOf(const Layout& layout, const Block& block, const BlockPatch& patch)
{
    Splices splices;
    Patcher(layout, splices).patchBody(block, patch);
    return layout.asPassage(splices.appliedTo(layout.text(), block.braces),
                            layout.indentationAt(block.braces.begin));
}

std::string passageOf(std::string_view name, const BlockPatch& patch)
{
    std::vector<std::string> items;
    for (const EntryPatch& entry : patch.entries) {
        if (!endsGone(nullptr, entry))
            items.push_back(passageOf(entry));
    }
    for (const auto& [childName, child] : patch.children) {
        if (!endsGone(nullptr, child))
            items.push_back(passageOf(childName, child));
    }
    for (const BlockPatch::Insertion& insertion : patch.insertions)
        items.push_back(insertion.passage);

    std::string head = fmt::format("entity {}", name);
    if (patch.base && !patch.base->empty())
        head += " : " + *patch.base;
    if (items.empty())
        return head + " { }";
    return fmt::format("{}\n{{\n{}\n}}", head, indented(fmt::to_string(fmt::join(items, "\n"))));
}

} // namespace tidepool::authoring
