#include "editor/inspector/section_view.h"

#include "core/authoring/code/singleton_edits.h"
#include "editor/declarations/declaration_dialogs.h"
#include "editor/inspector/remark_list.h"
#include "editor/inspector/subjects/remarks.h"
#include "editor/inspector/watch_controls.h"
#include "editor/project/workspace.h"
#include "editor/theme/icons.h"
#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

#include <algorithm>

namespace tidepool {
namespace {

/// Its name and those of the fields in it.
QString searchedNamesOf(const Field& field)
{
    QString names = toQString(field.name);
    if (field.type->kind == TypeKind::Struct && !field.type->isAssetHandle) {
        for (const Field& inner : field.type->fields)
            names += ' ' + searchedNamesOf(inner);
    }
    return names;
}

} // namespace

SectionView::SectionView(InspectorContext& context, std::string name, const Type* type)
    : m_context(context),
      m_name(std::move(name)),
      m_type(type),
      m_fold(new QToolButton),
      m_body(new QWidget),
      m_problems(new RemarkList)
{
    setObjectName(toQString(m_name));
    m_fold->setObjectName("fold");
    m_fold->setText(toQString(lastPartOf(m_name)));
    m_fold->setToolTip(plainToolTip(toQString(m_name + '\n' + (type ? type->documentation : "")).trimmed()));
    m_fold->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_fold->setIconSize({14, 10});
    m_fold->setFocusPolicy(Qt::TabFocus);
    m_fold->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_fold->setContextMenuPolicy(Qt::CustomContextMenu);
    setLook(m_fold, "heading");
    connect(m_fold, &QToolButton::customContextMenuRequested, this,
            [this](QPoint at) { showMenu(m_fold->mapToGlobal(at)); });
    connect(m_fold, &QToolButton::clicked, this, [this] {
        if (!m_context.fields.toggledFolds.remove(objectName()))
            m_context.fields.toggledFolds.insert(objectName());
        showFold();
    });

    QToolButton* more = makeToolButton(makeAction(icon("three-dots"), "More", {}, this));
    connect(more, &QToolButton::clicked, this,
            [this, more] { showMenu(more->mapToGlobal(more->rect().bottomLeft())); });
    makeRow(m_fold, {0, 0, 2, 0})->addWidget(more, 0, Qt::AlignRight);

    QBoxLayout* body = makeColumn(m_body, {0, 6, 0, 2}, 3);
    for (std::size_t index = 0; type && index < type->fields.size(); ++index)
        addRow(index);
    body->addWidget(m_problems);
    QBoxLayout* column = makeColumn(this);
    column->addWidget(m_fold);
    column->addWidget(m_body);
}

void SectionView::addRow(std::size_t index)
{
    const FieldSpec whole{
        .context = &m_context.fields,
        .type = m_type,
        .address = objectName(),
        .commit = [this](const FieldEdit& edit) { m_context.subject->edit(m_name, edit); },
        .fillMenu = [this, index](QMenu& menu, const FieldSpec& spec,
                                  const Shown& shown) { fillFieldMenu(menu, index, spec, shown); },
        .path = FieldPath()};
    FieldEditor* editor = makeFieldEditor(whole.part(index));
    m_body->layout()->addWidget(editor);

    // It lies over the end of the label, so that the values keep their width.
    QToolButton* revert = makeToolButton(makeAction(icon("arrow-counterclockwise"), "Revert", {}, editor));
    revert->setParent(editor);
    revert->setFocusPolicy(Qt::NoFocus);
    revert->setIconSize({11, 11});
    revert->setGeometry(FieldEditor::labelWidth - 15, 3, 18, 18);
    connect(revert, &QToolButton::clicked, this,
            [this, index] { m_context.subject->revert(m_name, {m_type->fields[index].name}); });
    QToolButton* watch = makeWatchButton(m_context, *m_type, index);
    watch->setParent(editor);
    watch->setGeometry(revert->geometry());
    m_rows.push_back({editor, revert, watch});
}

void SectionView::present(const SheetSection& section, const QStringList& searched)
{
    const auto isFoundIn = [&](const QString& names) {
        return std::ranges::all_of(
            searched, [&](const QString& word) { return names.contains(word, Qt::CaseInsensitive); });
    };
    bool isAnyWanted = isFoundIn(m_fold->text());
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        const bool isWanted =
            searched.isEmpty() || isFoundIn(m_fold->text() + ' ' + searchedNamesOf(m_type->fields[index]));
        present(m_rows[index], section.fields[index], isWanted);
        m_rows[index].watch->setVisible(!m_context.fields.isText && !section.fields[index].isSet);
        presentWatchButton(*m_rows[index].watch, m_context, *m_type, index);
        isAnyWanted = isAnyWanted || isWanted;
    }
    m_problems->present(section.problems);
    m_isRemovable = section.isRemovable;
    m_isSearched = !searched.isEmpty();
    showFold();
    setVisible(isAnyWanted);
}

void SectionView::present(Row& row, const SheetField& field, bool isWanted)
{
    row.isSet = field.isSet;
    row.isOverride = field.isOverride;
    row.editor->display(field.shown);
    row.editor->setBold(field.isOverride);
    row.editor->setVisible(isWanted);
    row.revert->setVisible(field.isSet);
    row.revert->setToolTip(field.isOverride ? "Revert to the prefab's value" : "Revert to the default");
    if (field.problem && !row.problem) {
        row.problem = new RemarkList;
        row.problem->setContentsMargins(19, 3, 0, 0);
        row.editor->layout()->addWidget(row.problem);
    }
    if (row.problem)
        row.problem->present(field.problem ? std::span(&*field.problem, 1) : std::span<const Remark>());
}

void SectionView::showFold()
{
    const bool hasBody = !m_rows.empty() || !m_problems->isHidden();
    const bool isOpen = hasBody && (m_isSearched || !m_context.fields.toggledFolds.contains(objectName()));
    const QString iconName = !m_type    ? "exclamation-triangle-fill"
                             : !hasBody ? "dot"
                             : isOpen   ? "chevron-down"
                                        : "chevron-right";
    if (m_fold->property("iconName") != iconName) {
        m_fold->setProperty("iconName", iconName);
        m_fold->setIcon(icon(iconName, m_type ? colors().mutedText : colors().error));
    }
    m_body->setVisible(isOpen);
}

void SectionView::showMenu(QPoint at)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    std::vector<std::string> setFields;
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        if (m_rows[index].isSet)
            setFields.push_back(m_type->fields[index].name);
    }
    const bool isSingleton = m_context.program->findSingleton(m_name).has_value();
    menu->addAction("Revert All Fields", this,
                    [this, setFields] { m_context.subject->revert(m_name, setFields); })
        ->setEnabled(!setFields.empty());
    if (!isSingleton)
        menu->addAction("Remove Component", this, [this] { m_context.subject->removeComponent(m_name); })
            ->setEnabled(m_isRemovable);
    if (m_type) {
        offerWatching(*menu, m_context, *m_type, {}, *m_type);
        menu->addSeparator();
        offerRename(*menu, isSingleton ? "Rename Singleton…" : "Rename Component…", *m_type, m_name);
        menu->addAction("Show the Declaration", this, [this] {
            m_context.workspace.reveal(
                declarationOf(m_context.workspace.project().lastGoodProgram().get(), m_name));
        });
    }
    menu->popup(at);
}

void SectionView::fillFieldMenu(QMenu& menu, std::size_t index, const FieldSpec& spec, const Shown& shown)
{
    const Row& row = m_rows[index];
    const std::string& field = m_type->fields[index].name;
    if (spec.depth == 1 && m_context.fields.isText) {
        menu.addSeparator();
        menu.addAction(row.isOverride ? "Revert to Prefab" : "Revert to Default", this,
                       [this, field] { m_context.subject->revert(m_name, {field}); })
            ->setEnabled(row.isSet);
        if (row.isOverride)
            menu.addAction("Apply to Prefab", this,
                           [this, field] { m_context.subject->applyToPrefab(m_name, field); });
    }
    if (spec.path)
        offerWatching(menu, m_context, *m_type, *spec.path, *spec.type);
    menu.addSeparator();
    if (spec.field)
        offerRename(menu, "Rename Field…", *spec.owner, spec.owner->name + '.' + spec.field->name);
    if (const Enumerator* member =
            spec.type->kind == TypeKind::Enum && !shown.isMixed() ? findEnumerator(shown.value()) : nullptr)
        offerRename(menu, "Rename " + toQString(member->name) + "…", *spec.type,
                    spec.type->name + '.' + member->name);
}

void SectionView::offerRename(QMenu& menu, const QString& title, const Type& owner, const std::string& name)
{
    QAction* rename =
        menu.addAction(title, this, [this, name] { askToRename(m_context.workspace, window(), name); });
    rename->setEnabled(owner.declaredAt.isSomewhere() &&
                       authoring::isDeclaredByGame(*m_context.program, owner));
}

} // namespace tidepool
