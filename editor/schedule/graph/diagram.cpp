#include "editor/schedule/graph/diagram.h"

#include "core/lang/program/program.h"
#include "editor/widgets/wording.h"

#include <algorithm>
#include <limits>
#include <map>
#include <utility>

namespace tidepool {
namespace {

constexpr QSizeF gateSize(10, 10);
/// In place of a label, so that the arrows have room to fan out.
constexpr QSizeF roomAtGate(16, 1);
constexpr double stageMargin = 7;
constexpr double phaseMargin = 13;

/// A phase's enum and member.
using PhaseKey = std::pair<std::uint32_t, std::uint32_t>;

std::optional<PhaseKey> phaseKeyOf(const SystemDescription& system)
{
    const std::optional<Phase>& phase = system.placement.phase;
    return phase ? std::optional(PhaseKey(phase->group, phase->index)) : std::nullopt;
}

QString phaseNameOf(const Program& program, SystemId system)
{
    const std::optional<code::Phase>& phase = program.systems[indexOf(system)]->phase;
    return phase ? toQString(phase->enumeration->name + '.' +
                             phase->enumeration->enumerators[phase->member].name)
                 : "in no phase";
}

void addCards(Diagram& diagram, const std::vector<SystemId>& systems, const Plan* before)
{
    const Plan& plan = *diagram.plan;
    std::map<PhaseKey, std::pair<int, int>> stagesOfPhases;
    for (const SystemId system : systems) {
        if (const auto phase = phaseKeyOf(plan[system])) {
            const int stage = plan.stage(system);
            auto& [first, last] = stagesOfPhases.try_emplace(*phase, stage, stage).first->second;
            first = std::min(first, stage);
            last = std::max(last, stage);
        }
    }
    for (const SystemId system : systems) {
        const bool isInOthersBand = std::ranges::any_of(stagesOfPhases, [&](const auto& band) {
            return band.first != phaseKeyOf(plan[system]) && band.second.first <= plan.stage(system) &&
                   plan.stage(system) <= band.second.second;
        });
        QString remark = isInOthersBand ? phaseNameOf(*diagram.program, system) : QString();
        if (before && before->stage(system) != plan.stage(system))
            remark = QString("was in stage %1").arg(before->stage(system));
        diagram.cards.emplace_back(plan, system, remark);
    }
}

/// Makes a sketch of a diagram's cards and arrows, and puts them where its layout says.
class DiagramArranger {
public:
    explicit DiagramArranger(Diagram& diagram) : m_diagram(diagram), m_legs(diagram.arrows.size())
    {
        // Odd columns are for gates.
        for (const SystemCard& card : diagram.cards)
            m_sketch.nodes.push_back({card.box().size(), 2 * card.stage()});

        using Step = std::pair<std::optional<PhaseKey>, int>;
        const auto stepOf = [&](SystemId id) {
            return Step(phaseKeyOf((*diagram.plan)[id]), (*diagram.plan)[id].placement.offset);
        };
        std::map<std::pair<Step, Step>, std::vector<std::size_t>> bundles;
        for (std::size_t i = 0; i < diagram.arrows.size(); ++i) {
            const WaitBetween wait = diagram.arrows[i].wait();
            const Step from = stepOf(wait.earlier);
            const Step to = stepOf(wait.later);
            const bool isInOneEnum = from.first && to.first && from.first->first == to.first->first;
            if (diagram.arrows[i].kind() == WaitKind::Phase && isInOneEnum && from != to)
                bundles[{from, to}].push_back(i);
            else
                addDirect(i);
        }
        for (const auto& bundle : bundles)
            addBundle(bundle.second);
    }

    void arrange()
    {
        const GraphLayout layout = layOutGraph(m_sketch);
        for (std::size_t i = 0; i < layout.nodes.size(); ++i) {
            if (i < m_diagram.cards.size())
                m_diagram.cards[i].moveTo(layout.nodes[i].topLeft());
            else
                m_diagram.gates.push_back(layout.nodes[i]);
            m_diagram.extent |= layout.nodes[i];
        }
        for (std::size_t i = 0; i < m_legs.size(); ++i) {
            GraphLayout::Edge route = layout.edges[m_legs[i].front()];
            if (m_legs[i].size() > 1) {
                route.path.addPath(layout.edges[m_legs[i].back()].path);
                route.label = {};
            }
            m_diagram.extent |= route.path.boundingRect() | route.label;
            m_diagram.arrows[i].follow(std::move(route));
        }
    }

private:
    std::size_t nodeOf(SystemId system) const
    {
        return static_cast<std::size_t>(m_diagram.cardOf(system) - m_diagram.cards.data());
    }

    void addLeg(std::size_t arrow, std::size_t from, std::size_t to, QSizeF labelSize)
    {
        const auto [known, isNew] = m_edges.try_emplace({from, to}, m_sketch.edges.size());
        if (isNew)
            m_sketch.edges.push_back({from, to, labelSize, labelSize == roomAtGate});
        m_legs[arrow].push_back(known->second);
    }

    void addDirect(std::size_t index)
    {
        const WaitArrow& arrow = m_diagram.arrows[index];
        addLeg(index, nodeOf(arrow.wait().earlier), nodeOf(arrow.wait().later), arrow.labelSize());
    }

    /// All that enter a gate hold up all that leave it, so it says no more than the arrows would.
    void addBundle(const std::vector<std::size_t>& arrows)
    {
        if (arrows.size() == 1) {
            addDirect(arrows.front());
            return;
        }
        const std::size_t gate = m_sketch.nodes.size();
        int column = std::numeric_limits<int>::max();
        for (const std::size_t index : arrows) {
            const WaitBetween wait = m_diagram.arrows[index].wait();
            column = std::min(column, m_sketch.nodes[nodeOf(wait.later)].column - 1);
            addLeg(index, nodeOf(wait.earlier), gate, roomAtGate);
            addLeg(index, gate, nodeOf(wait.later), roomAtGate);
        }
        m_sketch.nodes.push_back({gateSize, column});
    }

    Diagram& m_diagram;
    GraphSketch m_sketch;
    std::map<std::pair<std::size_t, std::size_t>, std::size_t> m_edges;
    /// For each arrow its edge, or the two by way of a gate.
    std::vector<std::vector<std::size_t>> m_legs;
};

void addBands(Diagram& diagram)
{
    std::map<int, QRectF> stages;
    for (const SystemCard& card : diagram.cards)
        stages[card.stage()] |= card.box();
    for (const auto& [stage, box] : stages)
        diagram.stages.push_back(
            {QString("Stage %1").arg(stage), box.left() - stageMargin, box.right() + stageMargin});

    std::map<PhaseKey, std::pair<QString, QRectF>> phases;
    for (const SystemCard& card : diagram.cards) {
        if (const auto phase = phaseKeyOf((*diagram.plan)[card.system()])) {
            phases[*phase].first = phaseNameOf(*diagram.program, card.system());
            phases[*phase].second |= stages[card.stage()];
        }
    }
    std::optional<std::uint32_t> group;
    for (const auto& [phase, band] : phases) {
        if (std::exchange(group, phase.first) != phase.first)
            ++diagram.phaseRows;
        diagram.phases.push_back({band.first, band.second.left() - phaseMargin,
                                  band.second.right() + phaseMargin, diagram.phaseRows - 1});
    }
}

} // namespace

Diagram::Diagram(std::shared_ptr<const Program> programOfPlan, std::shared_ptr<const Plan> planToDraw,
                 const DiagramFilter& filter, const Plan* before)
    : program(std::move(programOfPlan)), plan(std::move(planToDraw))
{
    const PlanExcerpt excerpt = applyFilter(*plan, filter);
    lacksImplied = excerpt.lacksImplied;
    addCards(*this, excerpt.systems, before);
    for (const WaitBetween wait : excerpt.waits)
        arrows.emplace_back(*plan, wait, filter.subject);
    DiagramArranger(*this).arrange();
    addBands(*this);
    extent.adjust(-phaseMargin, -8, phaseMargin, 10);
}

const SystemCard* Diagram::cardOf(SystemId system) const
{
    const auto found = std::ranges::lower_bound(cards, system, {}, &SystemCard::system);
    return found != cards.end() && found->system() == system ? &*found : nullptr;
}

const SystemCard* Diagram::cardAt(QPointF point) const
{
    const auto found =
        std::ranges::find_if(cards, [&](const SystemCard& card) { return card.box().contains(point); });
    return found == cards.end() ? nullptr : &*found;
}

const WaitArrow* Diagram::arrowAt(QPointF point, double reach) const
{
    const WaitArrow* nearest = nullptr;
    for (const WaitArrow& arrow : arrows) {
        if (!arrow.bounds().adjusted(-reach, -reach, reach, reach).contains(point))
            continue;
        if (const double distance = arrow.distanceTo(point); distance < reach) {
            reach = distance;
            nearest = &arrow;
        }
    }
    return nearest;
}

} // namespace tidepool
