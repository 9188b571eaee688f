#include "editor/watches/watch_rows.h"

#include "core/runtime/search/search.h"
#include "core/runtime/watching/brief_text.h"
#include "editor/project/watching/watch_actions.h"
#include "editor/project/workspace.h"
#include "editor/theme/icons.h"
#include "editor/theme/theme.h"
#include "editor/watches/fitted_value.h"
#include "editor/widgets/controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QPainter>
#include <QShortcut>
#include <QToolButton>

namespace tidepool {
namespace {

/// Gives way to its layout, and shows as much as `fit` leaves of its text.
class FittedLabel final : public QLabel {
public:
    using Fit = QString (*)(const QString&, const QFontMetrics&, int width);

    FittedLabel(Fit fit, const char* look) : m_fit(fit)
    {
        setTextFormat(Qt::PlainText);
        setLook(this, look);
    }

    QSize minimumSizeHint() const override { return {0, QLabel::minimumSizeHint().height()}; }

private:
    void paintEvent(QPaintEvent*) override
    {
        QPainter(this).drawText(rect(), static_cast<int>(alignment()) | Qt::TextSingleLine,
                                m_fit(text(), fontMetrics(), width()));
    }

    Fit m_fit;
};

/// The component goes first, since the field and the entity say more.
QString fittedWatchTitle(const QString& title, const QFontMetrics& metrics, int width)
{
    if (metrics.horizontalAdvance(title) <= width)
        return title;
    return metrics.elidedText(title.mid(title.indexOf('.') + 1), Qt::ElideMiddle, width);
}

QToolButton* makeRemoveButton(WatchList& watches, const Watch& watch, QWidget* row)
{
    QAction* remove = makeAction(icon("x"), "Remove", {}, row);
    QObject::connect(remove, &QAction::triggered, row, [&watches, watch] { watches.remove(watch); });
    return makeToolButton(remove);
}

QString sentenceOf(const WatchList::Entry& entry)
{
    switch (entry.watch.kind) {
    case Watch::Kind::Field: return entry.title();
    case Watch::Kind::Trail: return "Show the trail of " + entry.title();
    case Watch::Kind::PauseOnChange: return "Pause when " + entry.title() + " changes";
    case Watch::Kind::PauseOnDestruction: return "Pause when " + entry.title() + " is destroyed";
    case Watch::Kind::PauseOnCondition:
        return "Pause when " + toQString(entry.watch.query) +
               (entry.entityName.isEmpty() ? "" : " for " + entry.entityName);
    }
    return {};
}

/// What the code has come to lack of what it names.
QString problemOf(const WatchList::Entry& entry, const Program& program)
{
    if (entry.watch.kind == Watch::Kind::PauseOnCondition)
        return toQString(Search(program, entry.watch.query).error().value_or(SearchError()).message);
    const std::optional<FieldAddress> address = entry.address();
    if (address && !address->isPlace() && !BoundField::of(*address, program))
        return "The code has no such field now.";
    return {};
}

} // namespace

QString whyUntraced(Workspace& workspace, const Watch& field)
{
    if (!workspace.watches().hasHistory(field))
        return "History holds only the match, so a local value has no past.";
    if (workspace.game().state() == PlayState::Stopped)
        return "Play the game to see how this changes.";
    const WatchList::Entry* entry = workspace.watches().find(field);
    return entry && !entry->address() ? entry->entityName + " is not in this match." : "Replaying the past…";
}

FieldWatchRow::FieldWatchRow(Workspace& workspace, Watch watch)
    : m_workspace(workspace),
      m_watch(std::move(watch)),
      m_title(new FittedLabel(fittedWatchTitle, "")),
      m_value(new FittedLabel(fittedValue, "muted")),
      m_pause(makeAction(icon("pause-circle"), "Pause When It Changes", {}, this))
{
    setFocusPolicy(Qt::StrongFocus);
    m_title->setObjectName("watchTitle");
    m_value->setObjectName("watchValue");
    m_value->setFont(codeFont(11));
    m_value->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    // So that a new value lays nothing out.
    m_value->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_value->setMinimumWidth(116);
    m_pause->setCheckable(true);

    QBoxLayout* heading = makeRow(nullptr, {}, 2);
    heading->addWidget(m_title);
    heading->addSpacing(8);
    heading->addWidget(m_value, 1);
    heading->addSpacing(4);
    heading->addWidget(makeToolButton(m_pause));
    heading->addWidget(makeRemoveButton(workspace.watches(), m_watch, this));
    QBoxLayout* column = makeColumn(this, {8, 2, 4, 5}, 2);
    column->addLayout(heading);
    column->addWidget(m_plot);

    connect(m_pause, &QAction::triggered, this, [this](bool isOn) {
        setWatched(m_workspace.watches(), m_watch.as(Watch::Kind::PauseOnChange), isOn);
    });
    const auto onKey = [this](Qt::Key key, const std::function<void()>& run) {
        new QShortcut(key, this, this, run, Qt::WidgetShortcut);
    };
    onKey(Qt::Key_Return, [this] { m_workspace.selection().select(m_watch.subject); });
    onKey(Qt::Key_Delete, [this] { m_workspace.watches().remove(Watch(m_watch)); });
    connect(m_plot, &TracePlot::hoveredChanged, this, &FieldWatchRow::showValue);
    connect(m_plot, &TracePlot::picked, this, [this](int tickCount) {
        m_workspace.game().seek(tickCount);
        emit chosen();
    });
}

void FieldWatchRow::present(PlotSpan span, bool isSelected)
{
    const WatchList& watches = m_workspace.watches();
    const WatchList::Entry& entry = *watches.find(m_watch);
    m_title->setText(entry.title());
    m_pause->setChecked(watches.isOn(m_watch.as(Watch::Kind::PauseOnChange)));
    m_pause->setEnabled(watches.hasHistory(m_watch));
    m_plot->present(watches.traceOf(entry), span, whyUntraced(m_workspace, m_watch));
    showValue();
    if (std::exchange(m_isSelected, isSelected) != isSelected)
        update();
}

void FieldWatchRow::setValueText(const QString& text)
{
    m_valueText = text;
    showValue();
}

void FieldWatchRow::showValue()
{
    const WatchList::Entry* entry = m_workspace.watches().find(m_watch);
    const std::optional<int> tickCount = m_plot->hovered();
    const Trace* trace = entry && tickCount ? m_workspace.watches().traceOf(*entry) : nullptr;
    const Trace::Moment* moment = trace ? trace->at(*tickCount) : nullptr;
    m_value->setText(moment ? toQString(briefText(moment->value)).simplified() : m_valueText);
}

void FieldWatchRow::paintEvent(QPaintEvent*)
{
    if (!m_isSelected)
        return;
    QPainter painter(this);
    painter.fillRect(rect(), colors().raised);
    painter.fillRect(0, 0, 2, height(), colors().accent);
}

void FieldWatchRow::mouseDoubleClickEvent(QMouseEvent*)
{
    m_workspace.selection().select(m_watch.subject);
}

SwitchedWatchRow::SwitchedWatchRow(Workspace& workspace, Watch watch)
    : m_workspace(workspace),
      m_watch(std::move(watch)),
      m_box(new QCheckBox),
      m_text(new ElidedLabel),
      m_problem(makeLabel({}, "mistake"))
{
    m_text->setObjectName("watchSentence");
    m_problem->setObjectName("watchProblem");
    m_problem->setWordWrap(true);
    m_problem->setContentsMargins(22, 0, 0, 2);
    QBoxLayout* row = makeRow();
    row->addWidget(m_box);
    row->addWidget(m_text, 1);
    row->addWidget(makeRemoveButton(workspace.watches(), m_watch, this));
    QBoxLayout* column = makeColumn(this, {8, 1, 4, 1});
    column->addLayout(row);
    column->addWidget(m_problem);
    connect(m_box, &QCheckBox::clicked, this, [this](bool isOn) {
        if (isOn)
            m_workspace.watches().add(m_watch);
        else
            m_workspace.watches().switchOff(m_watch);
    });
}

void SwitchedWatchRow::present()
{
    const WatchList::Entry& entry = *m_workspace.watches().find(m_watch);
    const Program* program = m_workspace.game().report().program.get();
    m_text->setText(sentenceOf(entry));
    m_box->setAccessibleName(m_text->text());
    m_box->setChecked(entry.isOn);
    m_problem->setText(program ? problemOf(entry, *program) : QString());
    m_problem->setHidden(m_problem->text().isEmpty());
}

} // namespace tidepool
