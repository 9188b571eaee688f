#pragma once

#include "editor/code/text/shown_text.h"
#include "editor/project/source_link.h"

#include <optional>

namespace tidepool {

class CodeBuffer;

/// Finds what links point at in a buffer, which may have been edited since they were made.
class LinkFinder {
public:
    explicit LinkFinder(const CodeBuffer& buffer) : m_buffer(buffer) {}

    /// Nothing for a link to another file. Its sources must outlive the finder.
    std::optional<TextRange> find(const SourceLink& link);

private:
    const CodeBuffer& m_buffer;
    const SourceFile* m_file = nullptr;
    TextWalker m_walker{{}};
    std::optional<TextDrift> m_drift;
};

} // namespace tidepool
