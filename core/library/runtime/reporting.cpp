#include "core/library/runtime/reporting.h"

#include "core/lang/edit_distance.h"

#include <fmt/format.h>

#include <algorithm>

namespace tidepool::runtime {
namespace {

std::string textOfAll(std::span<const Diagnostic> diagnostics)
{
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics)
        text += diagnostic.text;
    if (text.ends_with('\n'))
        text.pop_back();
    return text;
}

} // namespace

CompileError::CompileError(std::vector<Diagnostic> diagnostics)
    : Error(textOfAll(diagnostics)),
      m_diagnostics(std::make_shared<const std::vector<Diagnostic>>(std::move(diagnostics)))
{}

Fault::Fault(Diagnostic diagnostic)
    : Error(textOfAll({&diagnostic, 1})),
      m_diagnostic(std::make_shared<const Diagnostic>(std::move(diagnostic)))
{}

Position positionOf(SourceRange range, const Sources& sources)
{
    if (!range.isSomewhere())
        return {};
    const LineColumn place = sources.locate(range);
    return {sources[range.file].name(), place.line, place.column};
}

Diagnostic publish(const tidepool::Diagnostic& diagnostic, const Sources& sources)
{
    return {.isError = diagnostic.severity == Severity::Error,
            .code = std::string(diagnostic.code),
            .message = diagnostic.message,
            .hint = diagnostic.hint,
            .position = positionOf(diagnostic.range, sources),
            .text = render(diagnostic, sources)};
}

void refuseName(std::string_view owner, std::string_view kind, std::string_view name,
                const std::vector<std::string>& known)
{
    const auto distance = [&](std::string_view other) {
        return std::min(editDistance(name, other), editDistance(name, other.substr(other.rfind('.') + 1)));
    };
    const std::string refusal = fmt::format("{} has no {} '{}'", owner, kind, name);
    if (known.empty())
        throw Error(refusal);
    if (const std::string& nearest = *std::ranges::min_element(known, {}, distance);
        distance(nearest) * 3 <= name.size())
        throw Error(fmt::format("{}: did you mean '{}'?", refusal, nearest));
    throw Error(fmt::format("{}: it has {}", refusal, fmt::join(known, ", ")));
}

} // namespace tidepool::runtime
