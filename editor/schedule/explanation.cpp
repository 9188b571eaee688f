#include "editor/schedule/explanation.h"

#include "core/schedule/wording.h"
#include "editor/widgets/controls.h"

#include <fmt/core.h>

#include <algorithm>

namespace tidepool {
namespace {

constexpr std::size_t mostNamesInSentence = 6;

std::string linkTo(SourceRange range, const std::string& text)
{
    std::string escaped = toQString(text).toHtmlEscaped().toStdString();
    if (!range.isSomewhere())
        return escaped;
    return fmt::format("<a href='{} {} {}' style='text-decoration:none'>{}</a>",
                       static_cast<std::uint32_t>(range.file), range.begin, range.end, escaped);
}

std::string linkTo(const SystemDescription& system)
{
    return linkTo(system.declaredAt, system.name);
}

std::string inProse(std::vector<std::string> parts)
{
    if (const std::size_t count = parts.size(); count > mostNamesInSentence) {
        parts.resize(mostNamesInSentence);
        parts.back() = fmt::format("{} more", count - mostNamesInSentence + 1);
    }
    return listInProse(parts);
}

std::string resourceOf(const Reason& reason)
{
    return reason.later.access ? reason.later.access->resource.name : std::string();
}

std::string labelOf(const Reason& reason)
{
    switch (reason.kind) {
    case Reason::Kind::BothSpawn: return "both spawn";
    case Reason::Kind::Tasks: return "tasks start in order";
    case Reason::Kind::BothWrite: return "both write " + resourceOf(reason);
    case Reason::Kind::ReadThenWrite: return resourceOf(reason) + " read, then written";
    case Reason::Kind::WriteThenRead: return resourceOf(reason) + " written, then read";
    case Reason::Kind::After: return "[After]";
    case Reason::Kind::Before: return "[Before]";
    case Reason::Kind::Phases: return "phase order";
    }
    return {};
}

/// Each system's name links to the place where it does its part.
std::string clauseOf(const Reason& reason, const SystemDescription& earlier, const SystemDescription& later)
{
    const std::string first = linkTo(reason.earlier.range, earlier.name);
    const std::string second = linkTo(reason.later.range, later.name);
    const std::string data = "<b>" + linkTo({}, resourceOf(reason)) + "</b>";
    switch (reason.kind) {
    case Reason::Kind::BothSpawn:
        return fmt::format("{} and {} both spawn, and entities get their ids in order", first, second);
    case Reason::Kind::Tasks:
        return fmt::format("the tasks and spawns of {} and {} must start in order", first, second);
    case Reason::Kind::BothWrite: return fmt::format("{} and {} both write {}", first, second, data);
    case Reason::Kind::ReadThenWrite: return fmt::format("{} reads {}, which {} writes", first, data, second);
    case Reason::Kind::WriteThenRead: return fmt::format("{} writes {}, which {} reads", first, data, second);
    case Reason::Kind::After: return fmt::format("{} asks to, with [After]", second);
    case Reason::Kind::Before: return fmt::format("{} asks to go first, with [Before]", first);
    case Reason::Kind::Phases: return fmt::format("the phase of {} comes before that of {}", first, second);
    }
    return {};
}

/// Two systems that can never meet one entity still wait if only a sparse component parts them,
/// which surprises everyone once.
std::string remarkOnFilters(const Program& program, SystemId earlier, SystemId later)
{
    using Kind = code::RoutineParameter::Kind;
    const auto isPicky = [](Kind kind) {
        return kind == Kind::Component || kind == Kind::With || kind == Kind::Without;
    };
    for (const code::RoutineParameter& first : program.systems[indexOf(earlier)]->parameters) {
        for (const code::RoutineParameter& second : program.systems[indexOf(later)]->parameters) {
            if (isPicky(first.kind) && isPicky(second.kind) && first.component == second.component &&
                (first.kind == Kind::Without) != (second.kind == Kind::Without) &&
                program[first.component].isSparse) {
                const Type& type = *program[first.component].type;
                return fmt::format(
                    " Filtering on {} does not part them: it is sparse, so entities with and without it "
                    "are stored together.",
                    linkTo(type.declaredAt, type.name));
            }
        }
    }
    return {};
}

std::string sentenceOfWait(const Program& program, const Plan& plan, SystemId earlier, SystemId later)
{
    const std::vector<Reason> reasons = plan.reasons(earlier, later);
    std::string causes;
    for (const Reason& reason : reasons)
        causes += (causes.empty() ? "" : "; and ") + clauseOf(reason, plan[earlier], plan[later]);
    const bool sharesEntities = std::ranges::any_of(reasons, [](const Reason& reason) {
        return reason.later.access && reason.later.access->resource.kind == Resource::Kind::Component &&
               !reason.later.access->reachesAnyEntity() && !reason.earlier.access->reachesAnyEntity();
    });
    return fmt::format("{} waits for {} because {}.{}", linkTo(plan[later]), linkTo(plan[earlier]), causes,
                       sharesEntities ? remarkOnFilters(program, earlier, later) : "");
}

} // namespace

QStringList labelOfWait(const Plan& plan, SystemId earlier, SystemId later)
{
    constexpr qsizetype mostLines = 3;
    QStringList lines;
    for (const Reason& reason : plan.reasons(earlier, later))
        lines << toQString(labelOf(reason));
    lines.removeDuplicates();
    if (lines.size() <= mostLines)
        return lines;
    return lines.first(mostLines - 1) << QString("and %1 more").arg(lines.size() - mostLines + 1);
}

QString explainPlan(const Plan& plan)
{
    const QString size =
        counted(static_cast<qint64>(plan.size()), "system runs", "systems run") + " each tick";
    if (plan.stageCount() <= 1)
        return size + ", and nothing waits.";
    return size + QString(", in %1 stages. Select a card or an arrow to read why one waits; drag to pan.")
                      .arg(plan.stageCount());
}

QString explainSystem(const Program& program, const Plan& plan, SystemId system)
{
    std::string text;
    std::vector<std::string> implied;
    for (const Wait& wait : plan.waits(system)) {
        if (wait.through)
            implied.push_back(linkTo(plan[wait.on]));
        else
            text += sentenceOfWait(program, plan, wait.on, system) + ' ';
    }
    if (text.empty())
        text = linkTo(plan[system]) + " waits for nothing. ";
    if (!implied.empty())
        text += "It also waits for " + inProse(implied) + ", done by then. ";

    std::vector<std::string> alongside;
    for (const SystemId other : plan.alongside(system))
        alongside.push_back(linkTo(plan[other]));
    if (!alongside.empty())
        text += "It can run alongside " + inProse(alongside) + ". ";
    if (const std::optional<SplitObstacle> obstacle = plan[system].splitObstacle())
        text += "It stays on one thread because " + linkTo(obstacle->range, describe(*obstacle)) + '.';
    return toQString(text);
}

QString explainWait(const Program& program, const Plan& plan, SystemId earlier, SystemId later)
{
    return toQString(sentenceOfWait(program, plan, earlier, later));
}

SourceRange rangeOfLink(const QString& link)
{
    const QStringList numbers = link.split(' ');
    return {FileId(numbers.value(0).toUInt()), numbers.value(1).toUInt(), numbers.value(2).toUInt()};
}

} // namespace tidepool
