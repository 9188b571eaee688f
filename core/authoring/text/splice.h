#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace tidepool::authoring {

/// The bytes [begin, end) of a text.
struct Span {
    std::size_t begin = 0;
    std::size_t end = 0;

    std::string_view in(std::string_view text) const { return text.substr(begin, end - begin); }
    bool operator==(const Span&) const = default;
};

/// One replacement. It keeps what it removes, so it can be undone.
struct Splice {
    std::size_t at = 0;
    std::string removed;
    std::string inserted;

    std::size_t end() const { return at + removed.size(); }
};

/// Replacements that are made at once: all their offsets are into the same text, and none overlap.
/// However many they are, applying them takes one pass.
class Splices {
public:
    /// The one replacement that turns `before` into `after`, or none if they are the same.
    static Splices between(std::string_view before, std::string_view after);

    /// Does nothing if that is what `text` says there already.
    void replace(std::string_view text, Span span, std::string inserted);
    /// Insertions at one place keep their order, and come before a replacement that starts there.
    void insert(std::size_t at, std::string inserted) { replace({}, {at, at}, std::move(inserted)); }

    bool isEmpty() const { return m_all.empty(); }
    /// In order of offset.
    const std::vector<Splice>& all() const;

    std::string appliedTo(std::string_view text) const { return appliedTo(text, {0, text.size()}); }
    /// What becomes of one part of the text, which must hold them all.
    std::string appliedTo(std::string_view text, Span part) const;
    /// Those that lead from the result back to the original.
    Splices inverse() const;

private:
    mutable std::vector<Splice> m_all;
    mutable bool m_isSorted = true;
};

} // namespace tidepool::authoring
