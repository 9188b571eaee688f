#include "editor/schedule/pages/explanation.h"

#include "core/lang/program/program.h"
#include "core/schedule/relation.h"
#include "core/schedule/wording.h"
#include "editor/project/source_link.h"
#include "editor/theme/colors.h"
#include "editor/widgets/wording.h"

#include <algorithm>

namespace tidepool {
namespace {

constexpr std::size_t mostNamesInSentence = 6;

QString linkTo(SourceRange range, const std::string& text)
{
    QString escaped = toQString(text).toHtmlEscaped();
    if (!range.isSomewhere())
        return escaped;
    return QString("<a href='%1 %2 %3' style='text-decoration:none; color:%4'>")
               .arg(static_cast<std::uint32_t>(range.file))
               .arg(range.begin)
               .arg(range.end)
               .arg(colors().accent.name()) +
           escaped + "</a>";
}

QString linksTo(const Plan& plan, const std::vector<SystemId>& systems)
{
    std::vector<std::string> links;
    for (const SystemId system : systems) {
        if (links.size() + 1 == mostNamesInSentence && systems.size() > mostNamesInSentence) {
            links.push_back(std::to_string(systems.size() - links.size()) + " more");
            break;
        }
        links.push_back(linkTo(plan[system].declaredAt, plan[system].name).toStdString());
    }
    return toQString(listInProse(links));
}

QString richTextOf(const Sentence& sentence)
{
    QString text;
    for (const Sentence::Phrase& phrase : sentence.phrases)
        text += linkTo(phrase.range, phrase.text);
    return text;
}

QString paragraphsOf(const QStringList& sentences)
{
    QString text;
    for (const QString& sentence : sentences) {
        const QColor color = text.isEmpty() ? colors().text : colors().mutedText;
        text += "<p style='margin:0 0 5px 0; color:" + color.name() + "'>" + sentence + "</p>";
    }
    return text;
}

QStringList explainPlan(const Plan& plan)
{
    const QString size = counted(plan.size(), "system runs", "systems run") + " each tick";
    if (plan.stageCount() <= 1)
        return {size + ", and nothing waits."};
    return {size + QString(", in %1 stages.").arg(plan.stageCount()),
            "An arrow leads to a system from one that it must wait for. Systems that no arrows join may run "
            "at the "
            "same time.",
            "Select an arrow to read why, or a card and then, with Shift, any other."};
}

QString explainVectorization(const Program& program, const SystemCost& cost)
{
    if (cost.isVectorized)
        return "It is vectorised: each instruction handles several entities.";
    const SourceRange range = cost.vectorObstacle.range;
    const QString reason = "It is not vectorised because " + toQString(describe(cost.vectorObstacle));
    // For a moment after a reload, the costs are those of other code.
    if (std::ranges::count(program.sources->ids(), range.file) == 0 ||
        range.end > (*program.sources)[range.file].text().size())
        return reason + '.';
    return reason + " (" + linkTo(range, SourceLink{program.sources, range}.fileAndLine().toStdString()) +
           ").";
}

QStringList explainSystem(const Program& program, const Plan& plan, const PlanCosts& costs, SystemId system)
{
    std::vector<SystemId> awaited;
    for (const Wait& wait : plan.waits(system)) {
        if (!wait.through)
            awaited.push_back(wait.on);
    }
    QStringList told{linksTo(plan, {system}) + " waits for " +
                     (awaited.empty() ? "nothing" : linksTo(plan, awaited)) + '.'};
    if (const std::optional<SplitObstacle> obstacle = plan[system].splitObstacle())
        told << "It stays on one thread because " + linkTo(obstacle->range, describe(*obstacle)) + '.';
    if (const SystemCost* cost = costs.of(system))
        told << explainVectorization(program, *cost);
    if (const std::vector<SystemId> alongside = plan.alongside(system); !alongside.empty())
        told << "It can run alongside " + linksTo(plan, alongside) + '.';
    return told;
}

QStringList explainPair(const Program& program, const Plan& plan, const Relation& relation)
{
    QStringList told;
    for (const Sentence& sentence : explain(plan, relation))
        told << richTextOf(sentence);

    const std::vector<Reason> reasons = plan.reasons(relation.earlier, relation.later);
    const auto lineOf = [&](SystemId system, Reason::Side Reason::* side) {
        const bool isPlaced = !reasons.empty() && (reasons.front().*side).range.isSomewhere();
        const SourceLink link{program.sources,
                              isPlaced ? (reasons.front().*side).range : plan[system].declaredAt};
        return linkTo({}, plan[system].name) + ": " + linkTo(link.range, link.fileAndLine().toStdString());
    };
    return told << lineOf(relation.earlier, &Reason::earlier) + "<br>" +
                       lineOf(relation.later, &Reason::later);
}

QString listInOrder(const std::string& heading, std::span<const code::Routine* const> routines)
{
    if (routines.empty())
        return {};
    QStringList links;
    for (const code::Routine* routine : routines)
        links << linkTo(routine->declaredAt, routine->displayName);
    return paragraphsOf({linkTo({}, heading) + ": " + links.join(" → ")});
}

QString priceSystem(const PlanCosts& costs, SystemId system)
{
    const SystemCost& cost = *costs.of(system);
    return "It takes " + durationText(cost.time) + " a tick" +
           (costs.criticalPath.contains(system) ? ", and is on the critical path."
                                                : ", off the critical path.");
}

QString priceWait(const Plan& plan, const PlanCosts& costs, WaitBetween wait)
{
    const std::chrono::nanoseconds length = costs.criticalPath.length;
    const std::chrono::nanoseconds price =
        length - findCriticalPath(plan, costs.durations, {&wait, 1}).length;
    if (price.count() > 0)
        return "This wait costs about " + durationText(price) + " of the critical path's " +
               durationText(length) + '.';
    return "This wait costs " + durationText(price) + ": without it, the critical path would still take " +
           durationText(length) + '.';
}

} // namespace

QString explainSelection(const Program& program, const Plan& plan, const PlanCosts& costs,
                         std::span<const SystemId> selected)
{
    if (selected.empty())
        return paragraphsOf(explainPlan(plan));
    return paragraphsOf(selected.size() == 1
                            ? explainSystem(program, plan, costs, selected[0])
                            : explainPair(program, plan, relate(plan, selected[0], selected[1])));
}

QString listOrderOfRoutines(const Program& program)
{
    QString text = listInOrder("Views, each frame", program.views);
    for (const Program::Event& event : program.events)
        text += listInOrder("On " + event.type->name, event.handlers);
    return text.isEmpty() ? "This game has no views or handlers." : text;
}

SourceRange rangeOfLink(const QString& link)
{
    const QStringList numbers = link.split(' ');
    return {FileId(numbers.value(0).toUInt()), numbers.value(1).toUInt(), numbers.value(2).toUInt()};
}

QString priceSelection(const Plan& plan, const PlanCosts& costs, std::span<const SystemId> selected)
{
    if (!costs.hasTimes())
        return {};
    QString price;
    if (selected.empty()) {
        price = "The critical path, the longest chain of waits, takes " +
                durationText(costs.criticalPath.length) + '.';
    } else if (selected.size() == 1) {
        price = priceSystem(costs, selected[0]);
    } else {
        const auto [earlier, later] = std::minmax(selected[0], selected[1]);
        if (!plan.findWait(earlier, later))
            return {};
        price = priceWait(plan, costs, {earlier, later});
    }
    return costs.recent.isOptimized ? price : price + " The code is not optimised yet.";
}

} // namespace tidepool
