#pragma once

#include "core/ecs/values/type_table.h"
#include "core/runtime/game.h"
#include "tests/support/compiled_program.h"

#include <QStringList>

#include <utility>

namespace tidepool {

/// A started game of one source text, which keeps what it prints.
class LoggedGame {
public:
    explicit LoggedGame(const std::string& source, GameOptions options = {.optimize = Optimize::No})
        : m_game(compileOrDie(source), withLog(std::move(options)))
    {
        m_game.start();
    }

    Game& operator*() { return m_game; }
    Game* operator->() { return &m_game; }
    /// One frame of a sixtieth of a second.
    std::shared_ptr<const DrawList> frame(FrameMode mode = FrameMode::Playing)
    {
        return m_game.frame(1.0F / 60, {}, mode);
    }
    /// The lines since the last call, joined by semicolons.
    QString takeLog() { return std::exchange(m_lines, {}).join("; "); }

    ComponentId component(std::string_view name) const
    {
        return m_game.program().findComponent(name).value();
    }
    SingletonId singleton(std::string_view name) const
    {
        return m_game.program().findSingleton(name).value();
    }

private:
    GameOptions withLog(GameOptions options)
    {
        options.log = [this](const LogLine& line) { m_lines.append(QString::fromStdString(line.text)); };
        return options;
    }

    QStringList m_lines;
    Game m_game;
};

/// The match's entity that was the first in its slot.
inline EntityRef firstInSlot(std::uint32_t slot)
{
    return {code::WorldKind::Match, Entity::of(slot, 1)};
}

inline Value floatValue(float number)
{
    return Value::of(builtin::type(TypeKind::Float), number);
}

} // namespace tidepool
