#include "core/runtime/history/history.h"

namespace tidepool {
namespace {

/// Keyframes are this much work apart, which is the most that a seek has to redo...
constexpr std::chrono::milliseconds workBetweenKeyframes{40};
/// ...unless taking them would then cost more than this share of the ticks.
constexpr int ticksToKeyframeCost = 16;
/// Keyframes this recent are the last to be thinned.
constexpr int recentSeconds = 600;

} // namespace

void History::setBudget(std::size_t bytes)
{
    m_options.budget = bytes;
    keepToBudget();
}

HistoryStatus History::status() const
{
    HistoryStatus status{.serial = m_serial,
                         .first = m_keyframes.isEmpty() ? 0 : m_keyframes.firstTick(),
                         .last = m_recording->length(),
                         .reloads = m_keyframes.eraStarts(),
                         .firstDifference = m_firstDifference,
                         .byteCount = m_keyframes.byteCount() + recordingBytes(),
                         .budget = m_options.budget};
    std::erase(status.reloads, 0);
    for (const auto& [tick, edits] : m_recording->edits)
        status.edits.push_back(tick);
    return status;
}

void History::begin(MatchRecording recording)
{
    ++m_serial;
    forgetFutureOf(-1);
    m_recording.emplace(std::move(recording));
}

void History::beginEra(const Match& match)
{
    const int tick = match.tickCount();
    m_tickRate = match.world().program().settings.tickRate;
    forgetFutureOf(tick);
    addKeyframe(match, true);
    m_tracer.expectGaps();
}

void History::noteInput(Match& match, const TickInput& input)
{
    if (input.input.type() || !input.commands.empty())
        m_recording->keepAlive(match.host().code()->program);
    m_recording->append(input);
}

bool History::noteTick(const Match& match, std::chrono::nanoseconds cost)
{
    const int tick = match.tickCount() - 1;
    m_reached = std::max(m_reached, match.tickCount());
    m_sinceKeyframe += cost;
    if (m_keyframes.has(match.tickCount()) ||
        m_sinceKeyframe >=
            std::max<std::chrono::nanoseconds>(workBetweenKeyframes, m_keyframeCost * ticksToKeyframeCost))
        keepKeyframe(match);

    std::optional<std::uint64_t>& digest = m_recording->ticks[tick].digest;
    if (!digest && m_options.keepsDigests) {
        digest = match.hash();
    } else if (digest && !m_firstDifference && *digest != match.hash()) {
        m_firstDifference = tick;
        return false;
    }
    return true;
}

void History::noteEdit(Match& match, const LiveEdit& edit)
{
    const int tick = match.tickCount();
    m_recording->keepAlive(match.host().code()->program);
    m_recording->edits[tick].push_back(RecordedEdit::of(edit, match.world().program()));
    ++match.editCount();
    forgetFutureOf(tick);
    for (int later = tick; later < m_recording->length(); ++later)
        m_recording->ticks[later].digest.reset();
}

void History::keepKeyframe(const Match& match)
{
    m_sinceKeyframe = {};
    if (!m_keyframes.has(match.tickCount()))
        addKeyframe(match, false);
}

void History::dropEdit(Match& match)
{
    std::vector<RecordedEdit>& edits = m_recording->edits.at(match.tickCount());
    edits.erase(edits.begin() + static_cast<std::ptrdiff_t>(--match.editCount()));
    if (edits.empty())
        m_recording->edits.erase(match.tickCount());
    forgetFutureOf(match.tickCount());
}

void History::cutTo(int tickCount)
{
    forgetFutureOf(tickCount);
    m_recording->cutTo(tickCount);
}

void History::addKeyframe(const Match& match, bool beginsEra)
{
    m_sinceKeyframe = {};
    if (m_options.budget == 0)
        return;
    const auto start = std::chrono::steady_clock::now();
    m_keyframes.add(match, beginsEra);
    keepToBudget();
    m_keyframeCost = std::chrono::steady_clock::now() - start;
}

void History::forgetFutureOf(int tickCount)
{
    m_keyframes.dropAfter(tickCount);
    m_tracer.forgetFrom(tickCount + 1);
    m_reached = std::max(tickCount, 0);
    if (m_firstDifference >= tickCount)
        m_firstDifference.reset();
}

void History::keepToBudget()
{
    m_keyframes.thinTo(m_options.budget - std::min(m_options.budget, recordingBytes()),
                       m_reached - recentSeconds * m_tickRate);
}

/// As if every tick took what the last one does.
std::size_t History::recordingBytes() const
{
    if (m_recording->ticks.empty())
        return 0;
    const RecordedTick& last = m_recording->ticks.back();
    return m_recording->ticks.size() *
           (sizeof(RecordedTick) + (last.input.type() ? last.input.type()->size : 0) +
            (last.devices ? sizeof(Devices) : 0));
}

} // namespace tidepool
