#include "core/base/folder_walk.h"

#include <algorithm>
#include <set>

namespace tidepool {
namespace {

namespace fs = std::filesystem;

bool liesWithin(const fs::path& inner, const fs::path& realOuter)
{
    return std::ranges::mismatch(realOuter, fs::canonical(inner)).in1 == realOuter.end();
}

class FolderWalk {
public:
    FolderWalk(const fs::path& top, const FolderFilter& isEntered) : m_top(top), m_isEntered(isEntered) {}

    FolderContents run() &&
    {
        m_waiting.insert({false, -1, m_top});
        while (!m_waiting.empty()) {
            try {
                visit(m_waiting.extract(m_waiting.begin()).value());
            } catch (const fs::filesystem_error& failure) {
                m_found.failure = m_found.failure.value_or(failure);
            }
        }
        m_found.files.insert(m_found.files.end(), m_linkedFiles.begin(), m_linkedFiles.end());
        return std::move(m_found);
    }

private:
    /// In this order, a folder goes by its own name rather than a link's, however the system lists them.
    struct Waiting {
        bool isLink;
        int depth;
        fs::path path;

        auto operator<=>(const Waiting&) const = default;
    };

    void visit(const Waiting& folder)
    {
        const fs::path real = fs::canonical(folder.path);
        // A link upwards is a loop, and would also bring in all that lies beside the game.
        if (folder.isLink && (liesWithin(m_top, real) || liesWithin(folder.path.parent_path(), real)))
            return;
        if (folder.depth >= 0) {
            m_found.folders.push_back(folder.path);
            if (!m_isEntered(folder.path, folder.depth))
                return;
        }
        if (!m_visited.insert(real).second)
            return;
        for (const fs::directory_entry& entry : fs::directory_iterator(folder.path)) {
            if (!entry.path().filename().native().starts_with('.'))
                add(entry, folder.depth + 1);
        }
    }

    void add(const fs::directory_entry& entry, int depth)
    {
        std::error_code error;
        const bool isLink = entry.is_symlink(error);
        if (entry.is_directory(error))
            m_waiting.insert({isLink, depth, entry.path()});
        else if (!isLink)
            m_found.files.push_back(entry.path());
        else if (error != std::errc::too_many_symbolic_link_levels)
            m_linkedFiles.insert(entry.path());
    }

    const fs::path& m_top;
    const FolderFilter& m_isEntered;
    std::set<Waiting> m_waiting;
    std::set<fs::path> m_visited;
    std::set<fs::path> m_linkedFiles;
    FolderContents m_found;
};

} // namespace

FolderContents walkFolder(const fs::path& top, const FolderFilter& isEntered)
{
    return FolderWalk(top, isEntered).run();
}

} // namespace tidepool
