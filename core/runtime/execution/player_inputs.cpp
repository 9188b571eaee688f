#include "core/runtime/execution/player_inputs.h"

#include "core/ecs/values/carrying.h"
#include "core/ecs/values/comparison.h"
#include "core/runtime/world/repair.h"

#include <algorithm>

namespace tidepool {
namespace {

constexpr std::size_t currentInput = 0;
constexpr std::size_t previousInput = 1;

} // namespace

bool matchTakesDevices(const Program& program)
{
    return std::ranges::any_of(program.routines, [](const code::Routine& routine) {
        return !routine.isLocalCode && takes(routine, code::RoutineParameter::Kind::Devices);
    });
}

PlayerInputs::PlayerInputs(CodeHost& host, Context& context)
    : m_host(host), m_context(context), m_maxPlayers(host.program().settings.maxPlayers)
{
    const std::optional<Program::Input>& input = host.program().input;
    if (!input)
        return;
    m_defaults = Value::defaultOf(*input->type);
    m_local.history = Value::defaultOf(*input->history);
    m_absent.history = m_local.history;
    if (input->sanitize)
        m_sanitize.emplace(host, *input->sanitize, *context.worlds);
}

bool PlayerInputs::start()
{
    if (!m_defaults.type())
        return true;
    if (!check(m_absent))
        return false;
    const ValueView checked = m_absent.history.view().field(currentInput);
    m_absent.history.setField(previousInput, checked);
    m_local.history.setField(currentInput, checked);
    m_local.history.setField(previousInput, checked);
    return true;
}

bool PlayerInputs::advance(const Value& input, const std::optional<Devices>& devices)
{
    if (devices)
        m_local.devices = *devices;
    if (!m_defaults.type())
        return true;
    m_local.history.setField(previousInput, m_local.history.view().field(currentInput));
    if (!input.type())
        return true;
    m_local.history.setField(currentInput, input.view());
    return check(m_local);
}

bool PlayerInputs::check(Player& player)
{
    std::byte* input = player.history.bytes() + player.history.type()->fields[currentInput].offset;
    repairValue(input, m_defaults);
    if (!m_sanitize)
        return true;
    m_sanitize->bindValue(code::RoutineParameter::Kind::Payload, input);
    m_context.entity = {};
    m_context.randomSeed = m_sanitize->randomSeed(*m_context.worlds->match);
    return m_host.run(m_context, m_sanitize->routine(), m_sanitize->pointers().data());
}

void PlayerInputs::restore(const State& state)
{
    const auto restoreOne = [](Player& player, const Player& saved) {
        player.devices = saved.devices;
        if (player.history.type() && saved.history.type())
            carryInto(player.history.bytes(), saved.history.view(), *player.history.type());
    };
    restoreOne(m_local, state.local);
    restoreOne(m_absent, state.absent);
}

void PlayerInputs::addTo(Hasher& hasher) const
{
    if (m_defaults.type())
        hashValue(hasher, m_local.history.view());
}

} // namespace tidepool
