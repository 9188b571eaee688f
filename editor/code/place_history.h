#pragma once

#include <string>
#include <vector>

namespace tidepool {

class FileTabs;
class SourceView;

/// The places that jumps have left, to go back and forward through.
class PlaceHistory {
public:
    PlaceHistory(FileTabs& tabs, SourceView& view) : m_tabs(tabs), m_view(view) {}

    /// Call it before a jump.
    void noteDeparture();
    void goBack() { travel(m_back, m_forward); }
    void goForward() { travel(m_forward, m_back); }
    bool canGoBack() const { return !m_back.empty(); }
    bool canGoForward() const { return !m_forward.empty(); }

private:
    struct Place {
        std::string file;
        int line = 1;
        int column = 1;

        bool isOnLineOf(const Place& other) const { return file == other.file && line == other.line; }
    };

    Place here() const;
    void travel(std::vector<Place>& from, std::vector<Place>& to);

    FileTabs& m_tabs;
    SourceView& m_view;
    std::vector<Place> m_back;
    std::vector<Place> m_forward;
};

} // namespace tidepool
