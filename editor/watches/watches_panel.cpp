#include "editor/watches/watches_panel.h"

#include "core/runtime/watching/brief_text.h"
#include "editor/project/workspace.h"
#include "editor/theme/icons.h"
#include "editor/watches/changes_pane.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/drop_down.h"
#include "editor/widgets/empty_state.h"
#include "editor/widgets/query_field.h"

#include <QAction>
#include <QBoxLayout>
#include <QScrollArea>
#include <QSplitter>
#include <QToolButton>

#include <algorithm>

namespace tidepool {
namespace {

/// As it is now, which may be halfway through a tick. Runs on the game's thread.
QString presentValueOf(const WatchList::Entry& entry, const Game& game)
{
    const std::optional<FieldAddress> address = entry.address();
    const std::optional<BoundField> field = address ? BoundField::of(*address, game.program()) : std::nullopt;
    if (!field)
        return address ? "not in the code" : "nothing";
    const auto* singleton = std::get_if<SingletonId>(&field->owner);
    const RunningWorld* world =
        game.worlds()[singleton ? game.program()[*singleton].world : entry.entity->world];
    return toQString(briefText(world ? field->readFrom(*world) : Value())).simplified();
}

template <class Rows>
void dropRowsOfRemoved(Rows& rows, const WatchList& watches)
{
    std::erase_if(rows, [&](const auto& row) {
        if (watches.find(row.first))
            return false;
        // Its own button may have asked for this.
        row.second->hide();
        row.second->deleteLater();
        return true;
    });
}

template <class Rows>
auto* findRowOf(const Rows& rows, const Watch& watch)
{
    const auto found = std::ranges::find(rows, watch, &Rows::value_type::first);
    return found != rows.end() ? found->second : nullptr;
}

} // namespace

WatchesPanel::WatchesPanel(Workspace& workspace)
    : m_workspace(workspace),
      m_values(workspace.game()),
      m_condition(new QueryField("Pause when…")),
      m_forSelected(makeAction(icon("cursor"), "For the Selected Entity", {}, this)),
      m_seconds(new DropDown),
      m_scroll(new QScrollArea),
      m_fieldColumn(makeColumn()),
      m_switchColumn(makeColumn()),
      m_empty(new EmptyState("graph-up", m_scroll)),
      m_changes(new ChangesPane(workspace))
{
    auto* halves = new QSplitter;
    halves->setChildrenCollapsible(false);
    halves->addWidget(makeWatchesPane());
    halves->addWidget(m_changes);
    halves->setSizes({950, 1050});
    makeColumn(this)->addWidget(halves);

    connect(m_condition, &QueryField::entered, this, &WatchesPanel::addCondition);
    connect(m_seconds, &QComboBox::activated, this, &WatchesPanel::refresh);
    connect(&workspace.watches(), &WatchList::changed, this, &WatchesPanel::followList);
    connect(&workspace.watches(), &WatchList::explained, this, &WatchesPanel::select);
    connect(&workspace.game(), &RunningGame::updated, this, &WatchesPanel::refresh);
}

QWidget* WatchesPanel::makeWatchesPane()
{
    m_forSelected->setCheckable(true);
    m_forSelected->setToolTip("The next condition is for the selected entity, and not for any");
    m_seconds->setObjectName("plotSpan");
    m_seconds->setToolTip("How much time the plots show");
    m_seconds->setFixedWidth(76);
    for (const auto& [title, seconds] : {std::pair("All", 0), {"1 min", 60}, {"10 s", 10}, {"1 s", 1}})
        m_seconds->addItem(title, seconds);
    m_condition->addBeside(makeToolButton(m_forSelected));
    m_condition->addBeside(m_seconds);
    m_condition->setContentsMargins(8, 2, 4, 4);

    auto* page = new QWidget;
    QBoxLayout* rows = makeColumn(page, {}, 2);
    rows->addLayout(m_switchColumn);
    rows->addLayout(m_fieldColumn);
    rows->addStretch();
    m_scroll->setWidgetResizable(true);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->setWidget(page);

    auto* pane = new QWidget;
    QBoxLayout* column = makeColumn(pane);
    column->addWidget(m_condition);
    column->addWidget(m_scroll, 1);
    return pane;
}

void WatchesPanel::addCondition()
{
    const Watch condition{.kind = Watch::Kind::PauseOnCondition,
                          .subject =
                              m_forSelected->isChecked() ? m_workspace.selection().current() : Selectable(),
                          .query = m_condition->query().trimmed().toStdString()};
    if (condition.query.empty())
        return;
    if (m_forSelected->isChecked() &&
        !(isEntity(condition.subject) && m_workspace.watches().hasHistory(condition)))
        return m_workspace.tell("Select an entity of the match for this condition.");
    m_workspace.watches().add(condition);
    m_condition->clear();
    m_scroll->ensureVisible(0, 0);
}

void WatchesPanel::select(const Watch& field)
{
    m_selected = field;
    refresh();
    // A new row has no place until it is shown and laid out.
    QTimer::singleShot(0, this, [this, field] {
        m_scroll->widget()->adjustSize();
        if (FieldWatchRow* row = findRowOf(m_fields, field))
            m_scroll->ensureWidgetVisible(row, 0, 0);
    });
}

void WatchesPanel::followList()
{
    const WatchList& watches = m_workspace.watches();
    dropRowsOfRemoved(m_fields, watches);
    dropRowsOfRemoved(m_switches, watches);
    for (const WatchList::Entry& entry : watches.entries()) {
        const Watch& watch = entry.watch;
        if (watch.kind == Watch::Kind::Field && !findRowOf(m_fields, watch)) {
            FieldWatchRow* row = m_fields.emplace_back(watch, new FieldWatchRow(m_workspace, watch)).second;
            m_fieldColumn->addWidget(row);
            connect(row, &FieldWatchRow::chosen, this, [this, watch] { select(watch); });
        } else if (watch.kind != Watch::Kind::Field && !findRowOf(m_switches, watch)) {
            m_switchColumn->addWidget(
                m_switches.emplace_back(watch, new SwitchedWatchRow(m_workspace, watch)).second);
        }
    }
    if (!m_selected || !watches.find(*m_selected))
        m_selected = m_fields.empty() ? std::nullopt : std::optional(m_fields.back().first);
    m_empty->setText(watches.entries().empty() ? "Right-click a field in the inspector to watch it." : "");
    pollValues();
    refresh();
}

void WatchesPanel::pollValues()
{
    if (m_fields.empty() || !isVisible())
        return m_values.stop();
    std::vector<WatchList::Entry> entries;
    for (const auto& [watch, row] : m_fields)
        entries.push_back(*m_workspace.watches().find(watch));
    m_values.start(
        [entries](const Game& game, const std::shared_ptr<const Program>&) {
            QStringList texts;
            for (const WatchList::Entry& entry : entries)
                texts << presentValueOf(entry, game);
            return texts;
        },
        [this](const QStringList& texts) {
            for (qsizetype index = 0; index < texts.size(); ++index)
                m_fields[index].second->setValueText(texts[index]);
        });
}

void WatchesPanel::refresh()
{
    if (!isVisible())
        return;
    m_condition->setProgram(m_workspace.game().report().program);
    m_span = nextSpan();
    for (const auto& [watch, row] : m_fields)
        row->present(m_span, watch == m_selected);
    for (const auto& [watch, row] : m_switches)
        row->present();
    m_changes->present(m_selected);
}

PlotSpan WatchesPanel::nextSpan() const
{
    const GameReport& report = m_workspace.game().report();
    const HistoryStatus& history = report.history;
    const int length =
        m_seconds->currentData().toInt() * (report.program ? report.program->settings.tickRate : 0);
    if (length == 0)
        return {history.first, std::max(history.last, history.first + 1), history.position};
    // It stays where it is for as long as the playhead is in it, so that it does not slide under a drag.
    const bool mayStay = m_span.last - m_span.first == length && m_span.first <= history.position &&
                         history.position <= m_span.last;
    const int wanted = mayStay ? m_span.first : history.position - length / 2;
    const int first = std::max(history.first, std::min(wanted, history.last - length));
    return {first, first + length, history.position};
}

} // namespace tidepool
