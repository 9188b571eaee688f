#pragma once

#include "core/base/source.h"

#include <string>
#include <vector>

namespace tidepool {

/// One comment that says what must happen. tests/cases/README.md lists them.
struct Directive {
    std::string name;
    std::string text;
    FileId file;
    int line;

    bool isOnLineOf(SourceRange range, const Sources& sources) const
    {
        return range.file == file && sources.locate(range).line == line;
    }
};

/// Those of a game's own files, in source order.
class Directives {
public:
    explicit Directives(const Sources& sources);

    std::vector<Directive> named(std::string_view name) const;
    bool has(std::string_view name) const { return !named(name).empty(); }

private:
    std::vector<Directive> m_all;
};

} // namespace tidepool
