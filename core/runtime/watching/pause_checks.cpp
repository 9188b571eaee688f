#include "core/runtime/watching/pause_checks.h"

#include "core/base/hasher.h"
#include "core/ecs/values/comparison.h"
#include "core/ecs/values/printing.h"
#include "core/runtime/search/search.h"
#include "core/runtime/watching/brief_text.h"

#include <fmt/format.h>

#include <algorithm>

// No check keeps a Value from one call to the next: after a fault, its program may be gone by then.

namespace tidepool {
namespace {

int lastTickOf(const RunningWorld& match)
{
    return match.tick() - 1;
}

class ChangeCheck final : public PauseCheck {
public:
    ChangeCheck(FieldAddress field, std::string entityName)
        : m_field(std::move(field)), m_entityName(std::move(entityName))
    {}

    void beforeTick(const RunningWorld& match) override { m_before = lookAt(match); }

    std::string afterTick(const RunningWorld& match) override
    {
        const Look after = lookAt(match);
        if (after.hash == m_before.hash)
            return {};
        return fmt::format(
            "{}{} changed{} in tick {}.", m_field.text(),
            m_field.entity.isNull() ? "" : " of " + m_entityName,
            after.text == m_before.text ? "" : fmt::format(" from {} to {}", m_before.text, after.text),
            lastTickOf(match));
    }

private:
    struct Look {
        /// Nothing while the value does not exist.
        std::optional<std::uint64_t> hash;
        std::string text;
    };

    Look lookAt(const RunningWorld& match) const
    {
        const std::optional<BoundField> field = BoundField::of(m_field, match.program());
        const Value value = field ? field->readFrom(match) : Value();
        Look look{.text = briefText(value)};
        if (value.type()) {
            Hasher hasher;
            hashValue(hasher, value.view());
            look.hash = hasher.digest();
        }
        return look;
    }

    FieldAddress m_field;
    std::string m_entityName;
    Look m_before;
};

class DestructionCheck final : public PauseCheck {
public:
    DestructionCheck(Entity entity, std::string entityName)
        : m_entity(entity), m_entityName(std::move(entityName))
    {}

    void beforeTick(const RunningWorld& match) override { m_wasAlive = match.storage().isAlive(m_entity); }

    std::string afterTick(const RunningWorld& match) override
    {
        if (!m_wasAlive || match.storage().isAlive(m_entity))
            return {};
        return fmt::format("{} was destroyed in tick {}.", m_entityName, lastTickOf(match));
    }

private:
    Entity m_entity;
    std::string m_entityName;
    bool m_wasAlive = false;
};

class ConditionCheck final : public PauseCheck {
public:
    ConditionCheck(std::string query, Entity entity, std::string entityName)
        : m_query(std::move(query)), m_entity(entity), m_entityName(std::move(entityName))
    {}

    void beforeTick(const RunningWorld& match) override { m_holdersBefore = holdersIn(match); }

    std::string afterTick(const RunningWorld& match) override
    {
        std::vector<Entity> newcomers;
        std::ranges::set_difference(holdersIn(match), m_holdersBefore, std::back_inserter(newcomers));
        if (newcomers.empty())
            return {};
        std::string whom = newcomers.front().isNull() ? "" : " for " + nameOf(newcomers.front(), match);
        if (newcomers.size() > 1)
            whom += fmt::format(" and {} more", newcomers.size() - 1);
        return fmt::format("'{}' came to hold{} in tick {}.", m_query, whom, lastTickOf(match));
    }

private:
    /// Sorted. The null entity stands for the singletons.
    std::vector<Entity> holdersIn(const RunningWorld& match) const
    {
        const Search search(match.program(), m_query);
        // A search only reads.
        const Worlds worlds{.match = const_cast<RunningWorld*>(&match)};
        if (!search.isAboutEntities())
            return std::vector<Entity>(search.holds(worlds) ? 1 : 0);
        if (!m_entity.isNull())
            return std::vector(search.holdsFor(worlds, {code::WorldKind::Match, m_entity}) ? 1 : 0, m_entity);
        std::vector<Entity> found = search.find(worlds, code::WorldKind::Match);
        std::ranges::sort(found);
        return found;
    }

    std::string nameOf(Entity entity, const RunningWorld& match) const
    {
        if (entity == m_entity)
            return m_entityName;
        if (const std::optional<AuthoredEntity>& authored = match.provenanceOf(entity).authored)
            return match.program().prefabs[authored->block].name;
        return fmt::format("entity {}", printId(entity));
    }

    std::string m_query;
    Entity m_entity;
    std::string m_entityName;
    std::vector<Entity> m_holdersBefore;
};

class AnyCheck final : public PauseCheck {
public:
    explicit AnyCheck(std::vector<std::unique_ptr<PauseCheck>> checks) : m_checks(std::move(checks)) {}

    void beforeTick(const RunningWorld& match) override
    {
        for (const std::unique_ptr<PauseCheck>& check : m_checks)
            check->beforeTick(match);
    }

    std::string afterTick(const RunningWorld& match) override
    {
        std::string sentences;
        for (const std::unique_ptr<PauseCheck>& check : m_checks) {
            if (const std::string sentence = check->afterTick(match); !sentence.empty())
                sentences += (sentences.empty() ? "" : " ") + sentence;
        }
        return sentences;
    }

private:
    std::vector<std::unique_ptr<PauseCheck>> m_checks;
};

} // namespace

std::unique_ptr<PauseCheck> pauseOnChange(FieldAddress field, std::string entityName)
{
    return std::make_unique<ChangeCheck>(std::move(field), std::move(entityName));
}

std::unique_ptr<PauseCheck> pauseOnDestruction(Entity entity, std::string entityName)
{
    return std::make_unique<DestructionCheck>(entity, std::move(entityName));
}

std::unique_ptr<PauseCheck> pauseOnCondition(std::string query, Entity entity, std::string entityName)
{
    return std::make_unique<ConditionCheck>(std::move(query), entity, std::move(entityName));
}

std::unique_ptr<PauseCheck> pauseOnAny(std::vector<std::unique_ptr<PauseCheck>> checks)
{
    return std::make_unique<AnyCheck>(std::move(checks));
}

} // namespace tidepool
