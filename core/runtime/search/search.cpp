#include "core/runtime/search/search.h"

#include "core/base/utf8.h"
#include "core/runtime/search/reading.h"
#include "core/runtime/search/sieve.h"
#include "core/runtime/search/tokens.h"
#include "core/runtime/world/running_world.h"

#include <algorithm>

namespace tidepool {

std::string SearchError::describe() const
{
    return fmt::format("Column {}: {}", column, message);
}

Search::Search(const Program& program, std::string_view text) : m_program(&program)
{
    try {
        m_question = std::make_shared<const search::Question>(search::readQuestion(program, text));
    } catch (const search::Mistake& mistake) {
        m_error = {mistake.what(), countCodePoints(text.substr(0, mistake.offset)) + 1};
    }
}

bool Search::isPlainWords(std::string_view text)
{
    return text.find_first_of(".[\"'") == std::string_view::npos &&
           std::ranges::count(search::tokenize(text), search::Token::Kind::Symbol, &search::Token::kind) == 0;
}

bool Search::readsValues() const
{
    return m_question && m_question->readsValues;
}

bool Search::isAboutEntities() const
{
    return m_question &&
           (m_question->singletons.empty() || !m_question->components.empty() || m_question->hasWords);
}

std::vector<ComponentId> Search::components() const
{
    return m_question ? m_question->components : std::vector<ComponentId>();
}

std::vector<Entity> Search::find(const Worlds& worlds, code::WorldKind world) const
{
    std::vector<Entity> found;
    if (!worlds[world] || !isAboutEntities())
        return found;
    for (const Archetype* archetype : worlds[world]->storage().archetypes().all()) {
        for (const Chunk* chunk : archetype->chunks()) {
            const search::Sieve::Verdicts verdicts =
                search::Sieve(worlds, *worlds[world], *chunk, 0, chunk->rowCount())
                    .test(m_question->condition);
            for (std::uint32_t row = 0; row < chunk->rowCount(); ++row) {
                if (verdicts[row])
                    found.push_back(chunk->entities()[row]);
            }
        }
    }
    return found;
}

bool Search::holds(const Worlds& worlds) const
{
    if (!isAboutEntities())
        return m_question && search::Sieve(worlds, {}).test(m_question->condition).front();
    return !find(worlds, code::WorldKind::Match).empty() || !find(worlds, code::WorldKind::Local).empty();
}

bool Search::holdsFor(const Worlds& worlds, EntityRef entity) const
{
    const RunningWorld* world = worlds[entity.world];
    const Location location = world ? world->storage().locate(entity.entity) : Location();
    return m_question && location &&
           search::Sieve(worlds, *world, *location.chunk, location.row, 1)
               .test(m_question->condition)
               .front();
}

bool Search::holdsFor(const Worlds& worlds, SingletonId singleton) const
{
    return m_question && m_question->components.empty() &&
           (m_question->singletons.empty() || std::ranges::count(m_question->singletons, singleton) > 0) &&
           search::Sieve(worlds, (*m_program)[singleton].type->name).test(m_question->condition).front();
}

} // namespace tidepool
