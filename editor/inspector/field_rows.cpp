#include "editor/inspector/field_rows.h"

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
#include <QKeyEvent>
#include <QLineEdit>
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

/// Whether three numbers or more may lie side by side in it.
bool needsWideRow(const Type& type)
{
    return type.element ? needsWideRow(*type.element) : type.isRecord() && type.fields.size() > 2;
}

/// Long names take what room the values can spare.
int labelWidthFor(const Type& record)
{
    constexpr int marginsOfLabel = 34;
    constexpr int widestLabel = 184;
    const QFontMetrics metrics(interfaceFont(13));
    int width = FieldSpec::usualLabelWidth;
    for (const Field& field : record.fields) {
        if (needsWideRow(*field.type))
            return FieldSpec::usualLabelWidth;
        width = std::max(width, metrics.horizontalAdvance(toQString(field.name)) + marginsOfLabel);
    }
    return std::min(width, widestLabel);
}

} // namespace

FieldRows::FieldRows(InspectorContext& context, const QString& address, const Type* type)
    : m_context(context), m_type(type), m_problems(new RemarkList)
{
    const std::optional<ComponentId> id = type ? context.program->findComponent(type->name) : std::nullopt;
    m_isEdge = id && (*context.program)[*id].relationship;
    QBoxLayout* column = makeColumn(this, {}, 3);
    for (std::size_t index = 0; type && index < type->fields.size(); ++index)
        addRow(address, index);
    column->addWidget(m_problems);
    if (m_isEdge)
        m_unlink = m_rows.front().editor->addButton("x", "Remove this edge",
                                                    [this] { m_context.subject->unlink(m_key); });
}

void FieldRows::addRow(const QString& address, std::size_t index)
{
    const FieldSpec whole{
        .context = &m_context.fields,
        .type = m_type,
        .address = address,
        .commit = [this](const FieldEdit& edit) { commit(edit); },
        .fillMenu = [this, index](QMenu& menu, const FieldSpec& spec,
                                  const Shown& shown) { fillFieldMenu(menu, index, spec, shown); },
        .path = FieldPath(),
        .labelWidth = labelWidthFor(*m_type)};
    FieldSpec spec = whole.part(index);
    spec.isBare = isTarget(index);
    FieldEditor* editor = makeFieldEditor(spec);
    layout()->addWidget(editor);

    // It lies over the end of the label, so that the values keep their width.
    QToolButton* revert = makeToolButton(makeAction(icon("arrow-counterclockwise"), "Revert", {}, editor));
    revert->setParent(editor);
    revert->setFocusPolicy(Qt::NoFocus);
    revert->setIconSize({11, 11});
    revert->setGeometry(spec.labelWidth - 15, 3, 18, 18);
    connect(revert, &QToolButton::clicked, this,
            [this, index] { m_context.subject->revert(m_key, {m_type->fields[index].name}); });
    m_rows.push_back({editor, revert});
    if (isTarget(index))
        return;
    QToolButton* watch = m_rows.back().watch = makeWatchButton(m_context, *m_type, m_key, index);
    watch->setParent(editor);
    watch->setGeometry(revert->geometry());
}

void FieldRows::commit(const FieldEdit& edit)
{
    if (isTarget(edit.path.front()))
        m_context.subject->retarget(m_key, *m_type, edit);
    else
        m_context.subject->edit(m_key, edit);
}

bool FieldRows::present(const SheetSection& section, const QStringList& searched)
{
    // Another edge has moved up into these rows, and what is being typed was not meant for it.
    if (std::exchange(m_key, section.key) != section.key) {
        if (auto* typing = qobject_cast<QLineEdit*>(window()->focusWidget());
            typing && isAncestorOf(typing)) {
            typing->setModified(false);
            typing->clearFocus();
        }
    }
    const QString title = toQString(lastPartOf(m_key.name));
    bool isAnyWanted = holdsEachWord(title, searched);
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        const bool isWanted = searched.isEmpty() ||
                              holdsEachWord(title + ' ' + searchedNamesOf(m_type->fields[index]), searched);
        present(m_rows[index], section.fields[index], isWanted || isTarget(index));
        if (QToolButton* watch = m_rows[index].watch) {
            watch->setVisible(!m_context.fields.isText && !section.fields[index].isSet);
            presentWatchButton(*watch, m_context, *m_type, m_key, index);
        }
        isAnyWanted = isAnyWanted || isWanted;
    }
    m_problems->present(section.problems);
    if (m_unlink)
        m_unlink->setEnabled(section.isRemovable && m_context.fields.isEditable);
    return isAnyWanted;
}

void FieldRows::present(Row& row, const SheetField& field, bool isWanted)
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

bool FieldRows::isEmpty() const
{
    return m_rows.empty() && m_problems->isHidden();
}

std::vector<std::string> FieldRows::setFields() const
{
    std::vector<std::string> names;
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        if (m_rows[index].isSet)
            names.push_back(m_type->fields[index].name);
    }
    return names;
}

void FieldRows::keyPressEvent(QKeyEvent* event)
{
    if (m_unlink && event->key() == Qt::Key_Delete && m_rows.front().editor->isAncestorOf(focusWidget()))
        m_unlink->click();
    else
        QWidget::keyPressEvent(event);
}

void FieldRows::fillFieldMenu(QMenu& menu, std::size_t index, const FieldSpec& spec, const Shown& shown)
{
    if (isTarget(index)) {
        menu.addSeparator();
        menu.addAction("Remove Edge", m_unlink, &QToolButton::click)->setEnabled(m_unlink->isEnabled());
        return;
    }
    const Row& row = m_rows[index];
    const std::string& field = m_type->fields[index].name;
    if (spec.depth == 1 && m_context.fields.isText) {
        menu.addSeparator();
        menu.addAction(row.isOverride ? "Revert to Prefab" : "Revert to Default", this,
                       [this, field] { m_context.subject->revert(m_key, {field}); })
            ->setEnabled(row.isSet);
        if (row.isOverride && !m_isEdge)
            menu.addAction("Apply to Prefab", this,
                           [this, field] { m_context.subject->applyToPrefab(m_key.name, field); });
    }
    if (spec.path)
        offerWatching(menu, m_context, *m_type, m_key, *spec.path, *spec.type);
    menu.addSeparator();
    if (spec.field)
        offerRename(menu, m_context, "Rename Field…", *spec.owner, spec.owner->name + '.' + spec.field->name);
    if (const Enumerator* member =
            spec.type->kind == TypeKind::Enum && !shown.isMixed() ? findEnumerator(shown.value()) : nullptr)
        offerRename(menu, m_context, "Rename " + toQString(member->name) + "…", *spec.type,
                    spec.type->name + '.' + member->name);
}

void offerRename(QMenu& menu, InspectorContext& context, const QString& title, const Type& owner,
                 const std::string& name)
{
    QWidget* asker = menu.parentWidget();
    QAction* rename = menu.addAction(
        title, asker, [&context, asker, name] { askToRename(context.workspace, asker->window(), name); });
    rename->setEnabled(owner.declaredAt.isSomewhere() &&
                       authoring::isDeclaredByGame(*context.program, owner));
}

void offerDeclaration(QMenu& menu, InspectorContext& context, const QString& noun, const Type& type)
{
    menu.addSeparator();
    offerRename(menu, context, "Rename " + noun + "…", type, type.name);
    menu.addAction("Show the Declaration", menu.parentWidget(),
                   [&workspace = context.workspace, name = type.name] {
                       workspace.reveal(declarationOf(workspace.project().lastGoodProgram().get(), name));
                   });
}

} // namespace tidepool
