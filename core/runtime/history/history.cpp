#include "core/runtime/history/history.h"

#include "core/ecs/values/traversal.h"

#include <algorithm>

namespace tidepool {
namespace {

/// Keyframes are this much work apart, which is the most that a seek has to redo...
constexpr std::chrono::milliseconds workBetweenKeyframes{40};
/// ...unless taking them would then cost more than this share of the ticks.
constexpr int ticksToKeyframeCost = 16;
/// Keyframes this recent are the last to be thinned.
constexpr int recentSeconds = 600;

std::size_t recordedBytesOf(const Value& value)
{
    return value.type() ? value.type()->size + heapBytesOf(value.view()) : 0;
}

std::size_t recordedBytesOf(const RecordedEdit& edit)
{
    std::size_t bytes = sizeof(RecordedEdit);
    for (const RecordedEdit::Part& part : edit.parts)
        bytes += sizeof(part) + recordedBytesOf(part.value);
    return bytes;
}

std::size_t recordedBytesOf(const MatchRecording& recording, int tick)
{
    const RecordedTick& recorded = recording.ticks[tick];
    std::size_t bytes = sizeof(RecordedTick) + recordedBytesOf(recorded.input);
    if (recorded.devices && (tick == 0 || recorded.devices != recording.ticks[tick - 1].devices))
        bytes += sizeof(Devices);
    for (const Command& command : recorded.commands)
        bytes += sizeof(Command) + recordedBytesOf(command.value);
    return bytes;
}

std::size_t recordedBytesOf(const MatchRecording& recording)
{
    std::size_t bytes = 0;
    for (int tick = 0; tick < recording.length(); ++tick)
        bytes += recordedBytesOf(recording, tick);
    for (const auto& [tick, edits] : recording.edits) {
        for (const RecordedEdit& edit : edits)
            bytes += recordedBytesOf(edit);
    }
    return bytes;
}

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
                         .byteCount = m_keyframes.byteCount() + m_recordingBytes,
                         .budget = m_options.budget};
    std::erase(status.reloads, 0);
    for (const auto& [tick, edits] : m_recording->edits)
        status.edits.push_back(tick);
    return status;
}

void History::begin(MatchRecording recording)
{
    if (m_serial++ > 0 && m_options.keepsDigests)
        m_earlierMatches.push_back(std::move(*m_recording));
    forgetFutureOf(-1);
    m_recordingBytes = recordedBytesOf(m_recording.emplace(std::move(recording)));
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
    m_recordingBytes += recordedBytesOf(*m_recording, m_recording->length() - 1);
    keepToBudget();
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
    m_recordingBytes += recordedBytesOf(
        m_recording->edits[tick].emplace_back(RecordedEdit::of(edit, match.world().program())));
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
    m_recordingBytes = recordedBytesOf(*m_recording);
    forgetFutureOf(match.tickCount());
}

void History::cutTo(int tickCount)
{
    forgetFutureOf(tickCount);
    m_recording->cutTo(tickCount);
    m_recordingBytes = recordedBytesOf(*m_recording);
}

void History::addKeyframe(const Match& match, bool beginsEra)
{
    m_sinceKeyframe = {};
    // One that is left from a larger budget must not stay the newest, or it would be replayed on its code.
    if (m_options.budget == 0 && m_keyframes.isEmpty())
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
    m_reached = std::clamp(tickCount, 0, m_reached);
    if (m_firstDifference >= tickCount)
        m_firstDifference.reset();
}

void History::keepToBudget()
{
    m_keyframes.thinTo(m_options.budget - std::min(m_options.budget, m_recordingBytes),
                       m_reached - recentSeconds * m_tickRate);
}

} // namespace tidepool
