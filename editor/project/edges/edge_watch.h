#pragma once

#include "core/ecs/relationships/traits.h"
#include "editor/project/game_poll.h"
#include "editor/project/selection.h"

#include <limits>

namespace tidepool {

class Workspace;

struct EdgeQuery {
    enum class Reach : std::uint8_t { All, Outgoing, Incoming, Both };

    Reach reach = Reach::All;
    /// Whose edges, unless all are wanted.
    std::vector<Selectable> entities;
    /// Qualified. Empty for all but ChildOf.
    std::string relationship;
    /// How many to list of each relationship. The rest are only counted.
    std::size_t most = std::numeric_limits<std::size_t>::max();

    bool operator==(const EdgeQuery&) const = default;
};

/// The edges of one relationship.
struct EdgeGroup {
    /// Paths where the scene's text has the edge, and handles where the game has; OpenScene converts.
    struct Ends {
        Selectable source;
        /// It may be gone.
        Selectable target;

        bool operator==(const Ends&) const = default;
    };

    std::string relationship;
    RelationshipTraits traits;
    std::vector<Ends> edges;
    /// With those that are not listed.
    std::size_t count = 0;

    bool operator==(const EdgeGroup&) const = default;
};

/// Keeps the answer to a query up to date. While the game plays, that is what the game has at the tick on
/// show. While it is stopped, it is what the open scene's text has, and what code has spawned in the preview.
class EdgeWatch final : public QObject {
    Q_OBJECT

public:
    explicit EdgeWatch(Workspace& workspace);

    /// In place of the last; the same again costs nothing. The game's part of the answer comes later.
    void watch(const EdgeQuery& query);
    void stop();

    /// By name, and none is empty.
    const std::vector<EdgeGroup>& groups() const { return m_groups; }

signals:
    void changed();

private:
    /// What the game is asked depends on these, besides the query.
    struct Asked {
        std::vector<EntityRef> entities;
        /// The root of the open scene in the preview. The text tells the edges of what it has made.
        std::optional<EntityRef> writtenRoot;

        bool operator==(const Asked&) const = default;
    };

    void readText();
    void askGame();
    void publish();

    Workspace& m_workspace;
    GamePoll m_poll;
    std::optional<EdgeQuery> m_query;
    std::optional<Asked> m_asked;
    std::vector<EdgeGroup> m_ofText;
    std::vector<EdgeGroup> m_ofGame;
    std::vector<EdgeGroup> m_groups;
};

} // namespace tidepool
