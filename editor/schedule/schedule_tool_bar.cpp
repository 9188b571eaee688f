#include "editor/schedule/schedule_tool_bar.h"

#include "editor/schedule/schedule_view.h"
#include "editor/theme/icons.h"
#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/drop_down.h"
#include "editor/widgets/menus.h"

#include <QAbstractItemView>
#include <QAction>
#include <QBoxLayout>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

#include <algorithm>
#include <set>

namespace tidepool {

ScheduleToolBar::ScheduleToolBar(ScheduleView& view, const QList<QAction*>& pages, QAction* enlarge)
    : m_view(view), m_subjects(new DropDown)
{
    QBoxLayout* row = makeRow(this, {8, 2, 4, 3}, 2);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    addSearch();
    addFilters();
    row->addStretch(1);
    for (QAction* page : pages) {
        QToolButton* button = makeToolButton(page, Qt::ToolButtonTextOnly);
        button->setFont(interfaceFont(12));
        connect(page, &QAction::visibleChanged, button,
                [page, button] { button->setVisible(page->isVisible()); });
        row->addWidget(button);
    }
    row->addSpacing(4);
    connect(addTool("zoom-out", "Zoom out", {Qt::Key_Minus}), &QAction::triggered, this,
            [this] { m_view.zoomBy(1 / 1.25); });
    connect(addTool("zoom-in", "Zoom in", {Qt::Key_Plus, Qt::Key_Equal}), &QAction::triggered, this,
            [this] { m_view.zoomBy(1.25); });
    connect(addTool("fullscreen", "Fit the graph", {Qt::Key_F}), &QAction::triggered, &view,
            &ScheduleView::fit);
    addExport();
    row->addWidget(makeToolButton(enlarge));
}

QAction* ScheduleToolBar::addTool(const char* iconName, const QString& text, const QList<QKeySequence>& keys)
{
    QAction* action = makeAction(icon(iconName), text, keys, this);
    action->setShortcutContext(Qt::WidgetShortcut);
    m_view.addAction(action);
    layout()->addWidget(makeToolButton(action));
    return action;
}

void ScheduleToolBar::addSearch()
{
    QLineEdit* field = makeSearchField("Find");
    field->setObjectName("findInSchedule");
    field->setToolTip("Find a system, or those that touch a component. Enter goes to the next.");
    field->setMinimumWidth(70);
    field->setMaximumWidth(220);
    static_cast<QBoxLayout*>(layout())->addWidget(field, 20);
    connect(field, &QLineEdit::textChanged, &m_view, &ScheduleView::search);
    connect(field, &QLineEdit::returnPressed, &m_view, &ScheduleView::selectNextMatch);

    QAction* find = makeAction({}, "Find a system", {QKeySequence::Find}, this);
    find->setShortcutContext(Qt::WidgetShortcut);
    m_view.addAction(find);
    connect(find, &QAction::triggered, field, [field] { field->setFocus(Qt::ShortcutFocusReason); });
}

void ScheduleToolBar::addFilters()
{
    m_subjects->setObjectName("scheduleSubject");
    m_subjects->setAccessibleName("Filter by component");
    m_subjects->setToolTip("Show only the systems that touch one component or singleton");
    m_subjects->setMinimumWidth(84);
    m_subjects->setMaximumWidth(180);
    m_subjects->view()->setMinimumWidth(180);
    m_subjects->addItem("All data");
    static_cast<QBoxLayout*>(layout())->addWidget(m_subjects, 16);
    connect(m_subjects, &QComboBox::activated, this, [this] {
        m_filter.subject = m_subjects->currentData().toString().toStdString();
        m_view.resetCamera();
        emit filterChanged();
    });

    m_focus = addTool("bullseye", "Only its neighbours", {Qt::Key_N});
    m_focus->setCheckable(true);
    m_focus->setEnabled(false);
    connect(m_focus, &QAction::triggered, this, &ScheduleToolBar::setFocusOnSelected);
    connect(&m_view, &ScheduleView::selectionChanged, this,
            [this] { m_focus->setEnabled(m_focus->isChecked() || !m_view.marks().selected.empty()); });

    QAction* implied = addTool("bezier2", "Show implied waits", {Qt::Key_I});
    implied->setCheckable(true);
    connect(implied, &QAction::toggled, this, [this](bool isOn) {
        m_filter.showsImplied = isOn;
        emit filterChanged();
    });
}

void ScheduleToolBar::addExport()
{
    auto* menu = new QMenu(this);
    menu->setObjectName("exportSchedule");
    menu->addAction("Export as &SVG…", this, [this] { emit exportWanted(PictureFormat::Svg); });
    menu->addAction("Export as &PNG…", this, [this] { emit exportWanted(PictureFormat::Png); });
    QAction* action = makeAction(icon("download"), "Export the graph", {}, this);
    QToolButton* button = makeToolButton(action);
    layout()->addWidget(button);
    connect(action, &QAction::triggered, this, [menu, button] { menu->popup(cornerUnder(*button)); });
}

void ScheduleToolBar::setFocusOnSelected(bool isOn)
{
    const std::vector<SystemId>& selected = m_view.marks().selected;
    m_filter.focus =
        isOn && !selected.empty() ? (*m_view.diagram()->plan)[selected.back()].name : std::string();
    m_focus->setChecked(!m_filter.focus.empty());
    m_focus->setEnabled(!selected.empty());
    m_view.resetCamera();
    emit filterChanged();
}

void ScheduleToolBar::setPlan(const Plan& plan)
{
    std::set<std::string> subjects;
    for (const SystemId system : plan.ids()) {
        for (const Access& access : plan[system].accesses)
            subjects.insert(access.resource.name);
    }
    if (!subjects.contains(m_filter.subject))
        m_filter.subject.clear();
    if (!findSystemNamed(plan, m_filter.focus))
        m_filter.focus.clear();
    m_focus->setChecked(!m_filter.focus.empty());

    m_subjects->clear();
    m_subjects->addItem("All data");
    for (const std::string& subject : subjects)
        m_subjects->addItem(toQString(subject), toQString(subject));
    m_subjects->setCurrentIndex(std::max(0, m_subjects->findData(toQString(m_filter.subject))));
}

} // namespace tidepool
