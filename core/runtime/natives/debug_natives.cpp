#include "core/runtime/natives/debug_natives.h"

#include "core/ecs/values/text.h"
#include "core/runtime/context.h"
#include "core/runtime/world/outbox.h"

#include <fmt/format.h>

namespace tidepool {
namespace {

void logLine(Context& context, const Text& text)
{
    Outbox& outbox = *context.outbox;
    outbox.lineBytes += sizeof(std::string) + text.view().size();
    if (outbox.lineBytes <= Outbox::lineByteLimit) {
        outbox.lines.emplace_back(text.view());
        return;
    }
    // Printing millions of lines would hold the fault up, and say no more.
    constexpr std::size_t linesKept = 1000;
    outbox.lines.resize(std::min(outbox.lines.size(), linesKept));
    context.raise(
        fmt::format("over {} MiB were logged in one go: is this endless?", Outbox::lineByteLimit >> 20));
}

void failAssertion(Context& context, const Text& message)
{
    context.raise(message.length() == 0 ? "assertion failed"
                                        : fmt::format("assertion failed: {}", message.view()));
}

} // namespace

void addDebugNatives(Natives& natives)
{
    natives.add("Debug.Log", logLine);
    natives.add("Debug.Fail", failAssertion);
}

} // namespace tidepool
