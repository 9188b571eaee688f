#pragma once

#include "core/runtime/inspection.h"

#include <memory>
#include <string>
#include <string_view>

namespace tidepool {

class RunningWorld;
struct Program;
struct Worlds;

namespace search {
struct Question;
}

struct SearchError {
    /// A sentence, which may suggest a name.
    std::string message;
    /// In characters, from 1.
    int column = 1;

    /// "Column 8: 'Health' has no field 'vlaue'. Did you mean 'value'?"
    std::string describe() const;
};

/// A query such as `Health.value < 20 with Poisoned`, read against one program. docs/editor/queries.md
/// has the language.
///
/// It reads columns, runs no game code and changes nothing. It is cheap to make, so whoever must outlast
/// a reload keeps the text. The program must outlive it, and be that of the worlds it is given.
class Search {
public:
    Search(const Program& program, std::string_view text);

    /// Whether it is nothing but words to look for in names, which need no program to be understood.
    static bool isPlainWords(std::string_view text);

    const Program& program() const { return *m_program; }
    /// With an error, it matches nothing.
    const std::optional<SearchError>& error() const { return m_error; }
    /// If not, it finds the same for as long as the list of entities is the same.
    bool readsValues() const;
    /// False if it asks only about singletons. It then finds no entities.
    bool isAboutEntities() const;
    /// Those that it names, in that order.
    std::vector<ComponentId> components() const;

    /// In the order they are stored, so chunk by chunk.
    std::vector<Entity> find(const Worlds& worlds, code::WorldKind world) const;
    /// For some entity of either world, or of the singletons if it asks only about those.
    bool holds(const Worlds& worlds) const;
    /// False for an entity that is not alive.
    bool holdsFor(const Worlds& worlds, EntityRef entity) const;
    /// Whether it names the singleton and no component, and holds; or is words that match its name.
    bool holdsFor(const Worlds& worlds, SingletonId singleton) const;

private:
    const Program* m_program;
    /// Null with an error.
    std::shared_ptr<const search::Question> m_question;
    std::optional<SearchError> m_error;
};

} // namespace tidepool
