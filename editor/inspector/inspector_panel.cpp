#include "editor/inspector/inspector_panel.h"

#include "editor/declarations/declaration_dialogs.h"
#include "editor/inspector/add_component.h"
#include "editor/inspector/edges/incoming_section.h"
#include "editor/inspector/edges/relationship_view.h"
#include "editor/inspector/focus_mark.h"
#include "editor/inspector/inspector_header.h"
#include "editor/inspector/remark_list.h"
#include "editor/inspector/section_heading.h"
#include "editor/inspector/section_view.h"
#include "editor/inspector/selection_history.h"
#include "editor/inspector/systems_section.h"
#include "editor/project/workspace.h"
#include "editor/theme/icons.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/empty_state.h"
#include "editor/widgets/tab_order.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QShortcut>
#include <QToolButton>

#include <algorithm>

namespace tidepool {
namespace {

/// More than these are read only once the changes pause, so that dragging them stays smooth.
constexpr std::size_t mostEntitiesReadAtOnce = 100;
constexpr std::chrono::milliseconds pauseBeforeSlowRead{120};

} // namespace

InspectorPanel::InspectorPanel(Workspace& workspace)
    : m_context{workspace},
      m_search(makeSearchField("Search fields")),
      m_header(
          new InspectorHeader(workspace, [this](const QString& typed) { m_context.subject->rename(typed); })),
      m_remarks(new RemarkList),
      m_sectionColumn(makeColumn(nullptr, {}, 6)),
      m_relationshipColumn(makeColumn(nullptr, {}, 6)),
      m_addButtons(makeAddButtons()),
      m_footnote(makeLabel({}, "faint"))
{
    setFocusProxy(m_search);
    auto* page = new QWidget;
    QBoxLayout* pageColumn = makeColumn(page, {8, 0, 8, 8}, 6);
    pageColumn->addWidget(m_remarks);
    pageColumn->addLayout(m_sectionColumn);
    pageColumn->addLayout(m_relationshipColumn);
    pageColumn->addWidget(m_addButtons);
    pageColumn->addWidget(new IncomingSection(m_context));
    pageColumn->addWidget(new SystemsSection(workspace));
    pageColumn->addStretch();
    auto* scroll = new QScrollArea;
    scroll->setWidgetResizable(true);
    scroll->setFocusPolicy(Qt::ClickFocus);
    scroll->setWidget(page);
    m_empty = new EmptyState("cursor", scroll);
    m_footnote->setContentsMargins(12, 6, 12, 8);
    m_footnote->setWordWrap(true);

    QBoxLayout* column = makeColumn(this);
    column->addWidget(makeToolBar());
    column->addWidget(m_header);
    column->addWidget(scroll, 1);
    column->addWidget(m_footnote);

    const auto replaceSubject = [this] {
        m_isSubjectStale = true;
        m_justAdded.clear();
        refreshSoon();
    };
    const auto followGame = [this] {
        if (m_isSubjectStale || !m_showsText)
            refreshSoon();
    };
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseBeforeSlowRead);
    connect(&m_pause, &QTimer::timeout, this, &InspectorPanel::refresh);
    connect(&workspace.selection(), &Selection::changed, this, replaceSubject);
    connect(&workspace.game(), &RunningGame::stateChanged, this,
            [this, replaceSubject, wasStopped = true]() mutable {
                const bool isStopped = m_context.workspace.game().state() == PlayState::Stopped;
                if (std::exchange(wasStopped, isStopped) != isStopped)
                    replaceSubject();
                else
                    refreshSoon();
            });
    connect(&workspace.game(), &RunningGame::updated, this, followGame);
    connect(&workspace.project(), &Project::compiled, this, [this] {
        // For the advice and the line, which several entities do not have.
        if (m_context.workspace.selection().items().size() == 1)
            refreshSoon();
    });
    connect(&workspace.documents(), &Documents::changed, this, &InspectorPanel::refreshSoon);
    connect(m_search, &QLineEdit::textChanged, this, &InspectorPanel::refreshSoon);
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter, Qt::Key_Down})
        new QShortcut(key, m_search, this, &InspectorPanel::enterFirstField, Qt::WidgetShortcut);
    refresh();
}

InspectorPanel::~InspectorPanel()
{
    // A field that lost the focus as it went would commit to a subject that is gone.
    for (QLineEdit* field : findChildren<QLineEdit*>())
        field->setModified(false);
    deleteSections();
}

QWidget* InspectorPanel::makeToolBar()
{
    auto* history = new SelectionHistory(m_context.workspace.selection(), this);
    connect(&m_context.workspace.scene(), &OpenScene::changed, history, &SelectionHistory::clear);
    auto* bar = new QWidget;
    QBoxLayout* row = makeRow(bar, {8, 2, 8, 2}, 2);
    row->addWidget(makeToolButton(history->backAction()));
    row->addWidget(makeToolButton(history->forwardAction()));
    row->addSpacing(4);
    row->addWidget(m_search, 1);
    return bar;
}

QWidget* InspectorPanel::makeAddButtons()
{
    auto* add = new QPushButton(icon("plus-lg"), "Add Component");
    // A wider box parts the icon from the text.
    add->setIconSize({22, 14});
    add->setObjectName("Add Component");
    add->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_A);
    add->setToolTip("Add Component (" + add->shortcut().toString(QKeySequence::NativeText) + ')');
    connect(add, &QPushButton::clicked, this, [this] {
        std::vector<std::string> present = m_components;
        present.insert(present.end(), m_relationships.begin(), m_relationships.end());
        chooseComponentToAdd(m_context, *m_addButtons, present, [this](const std::string& name) {
            m_justAdded = name;
            m_search->clear();
        });
    });
    auto* system = new QPushButton("New System…");
    system->setObjectName("New System");
    system->setToolTip("Writes a starting point for a system on these components");
    connect(system, &QPushButton::clicked, this,
            [this] { askForNewSystem(m_context.workspace, window(), m_components); });

    auto* buttons = new QWidget;
    QBoxLayout* row = makeRow(buttons, {0, 6, 0, 0}, 6);
    row->addWidget(add, 1);
    row->addWidget(system);
    return buttons;
}

void InspectorPanel::refreshSoon()
{
    const bool isStopped = m_context.workspace.game().state() == PlayState::Stopped;
    if (isStopped && m_context.workspace.selection().items().size() > mostEntitiesReadAtOnce)
        m_pause.start();
    else if (!std::exchange(m_isRefreshPosted, true))
        QMetaObject::invokeMethod(this, &InspectorPanel::refresh, Qt::QueuedConnection);
}

void InspectorPanel::refresh()
{
    if (m_isSubjectStale)
        finishEditing();
    m_isRefreshPosted = false;
    m_pause.stop();

    // The old subject stays until the new one has values, since what is on show is still its own.
    std::unique_ptr<Subject> next = m_isSubjectStale ? makeSubject(m_context.workspace) : nullptr;
    const std::optional<Sheet> sheet = (next ? next : m_context.subject)->read();
    if (!sheet)
        return;
    if (std::exchange(m_isSubjectStale, false)) {
        m_context.subject = std::move(next);
        m_context.fields.host = m_context.subject.get();
        ++m_context.fields.subjectNumber;
    }
    present(*sheet);
}

void InspectorPanel::finishEditing()
{
    QWidget* popup = QApplication::activePopupWidget();
    if (popup && isAncestorOf(popup->parentWidget()))
        popup->close();
    if (QWidget* typing = window()->focusWidget();
        typing != m_search && qobject_cast<QLineEdit*>(typing) && isAncestorOf(typing))
        typing->clearFocus();
}

void InspectorPanel::present(const Sheet& sheet)
{
    FieldContext& fields = m_context.fields;
    const bool isOfOtherKind = sheet.program != m_context.program || sheet.isEditable != fields.isEditable ||
                               sheet.isText != fields.isText;
    std::optional<FocusMark> focus;
    if (sheet.program && isOfOtherKind) {
        focus.emplace(*this);
        deleteSections();
        m_context.program = sheet.program;
        fields.isEditable = sheet.isEditable;
        fields.isText = sheet.isText;
        fields.maxPlayers = sheet.program->settings.maxPlayers;
    }
    m_showsText = sheet.isText;
    m_empty->setText(sheet.absence);
    m_header->setVisible(sheet.absence.isEmpty());
    m_header->present(sheet.heading);
    m_remarks->present(sheet.remarks);
    presentSections(sheet.sections);
    presentRelationships(sheet.relationships);
    m_addButtons->setVisible(sheet.takesComponents);
    m_footnote->setText(sheet.footnote);
    m_footnote->setVisible(!sheet.footnote.isEmpty());
    if (focus)
        focus->restoreIn(*this);
    if (std::ranges::count(m_components, m_justAdded) > 0)
        enterSection(*m_sections[std::exchange(m_justAdded, {})]);
}

void InspectorPanel::enterSection(SectionView& section)
{
    // Not a field, which would take Ctrl+Z for itself.
    section.findChild<QToolButton*>()->setFocus();
    // It has no place until the layouts have run.
    QTimer::singleShot(0, &section,
                       [this, &section] { findChild<QScrollArea*>()->ensureWidgetVisible(&section); });
}

void InspectorPanel::presentSections(const std::vector<SheetSection>& sections)
{
    for (const auto& [name, view] : m_sections) {
        if (std::ranges::count(sections, SectionKey{name}, &SheetSection::key) == 0)
            view->hide();
    }
    const QStringList searched = wordsOf(m_search->text());
    m_components.clear();
    for (int index = 0; const SheetSection& section : sections) {
        SectionView*& view = m_sections[section.key.name];
        if (!view)
            view = new SectionView(m_context, section.key.name, section.type);
        placeIn(*m_sectionColumn, view, index++);
        view->present(section, searched);
        if (section.type)
            m_components.push_back(section.key.name);
    }
}

void InspectorPanel::presentRelationships(const std::vector<SheetRelationship>& relationships)
{
    for (const auto& [type, view] : m_relationshipViews) {
        if (std::ranges::count(relationships, type, &SheetRelationship::type) == 0)
            view->hide();
    }
    const QStringList searched = wordsOf(m_search->text());
    m_relationships.clear();
    for (int index = 0; const SheetRelationship& relationship : relationships) {
        RelationshipView*& view = m_relationshipViews[relationship.type];
        if (!view) {
            view = new RelationshipView(m_context, *relationship.type, relationship.traits);
            connect(view, &RelationshipView::lengthened, this, &InspectorPanel::refreshSoon);
        }
        placeIn(*m_relationshipColumn, view, index++);
        view->present(relationship, searched);
        m_relationships.push_back(relationship.type->name);
    }
}

void InspectorPanel::enterFirstField()
{
    refresh();
    for (QWidget* stop : tabStopsIn(*findChild<QScrollArea*>()->widget())) {
        // Headings, folds and links are tool buttons.
        if (!qobject_cast<QToolButton*>(stop) && !m_addButtons->isAncestorOf(stop))
            return stop->setFocus(Qt::TabFocusReason);
    }
}

void InspectorPanel::deleteSections()
{
    for (const auto& [name, view] : std::exchange(m_sections, {}))
        delete view;
    for (const auto& [type, view] : std::exchange(m_relationshipViews, {}))
        delete view;
}

} // namespace tidepool
