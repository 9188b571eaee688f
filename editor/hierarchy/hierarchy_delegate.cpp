#include "editor/hierarchy/hierarchy_delegate.h"

#include "core/authoring/scenes/naming.h"
#include "editor/hierarchy/model/hierarchy_model.h"
#include "editor/hierarchy/name_field.h"
#include "editor/theme/icons.h"
#include "editor/theme/theme.h"
#include "editor/widgets/line_painter.h"
#include "editor/widgets/wording.h"

#include <QAbstractItemView>
#include <QHelpEvent>
#include <QToolTip>

namespace tidepool {
namespace {

constexpr int rowButtonWidth = 20;
constexpr int rowEndMargin = 6;

QColor nameColorOf(RowLook::Kind kind)
{
    if (kind == RowLook::Kind::Instance)
        return colors().accentHover;
    return kind == RowLook::Kind::Inherited || kind == RowLook::Kind::Spawned ? colors().mutedText
                                                                              : colors().text;
}

QString purposeOf(RowButton button)
{
    switch (button) {
    case RowButton::Hide: return "Hide or show it in the editor. The game still has it.";
    case RowButton::Lock: return "Lock or unlock it. A locked entity ignores clicks in the viewport.";
    case RowButton::ShowSpawn: return "Show the line that spawned it.";
    }
    return {};
}

} // namespace

EntityMarks::Mark markOf(RowButton button)
{
    return button == RowButton::Hide ? EntityMarks::Mark::Hidden : EntityMarks::Mark::Locked;
}

HierarchyDelegate::HierarchyDelegate(const HierarchyModel& model, const EntityMarks& marks, QObject* parent)
    : QStyledItemDelegate(parent), m_model(model), m_marks(marks)
{}

QRect HierarchyDelegate::rectOf(RowButton button, const QRect& row)
{
    const int fromEnd = rowEndMargin + rowButtonWidth * (button == RowButton::Lock ? 2 : 1);
    return {row.right() + 1 - fromEnd, row.top(), rowButtonWidth, row.height()};
}

std::optional<RowButton> HierarchyDelegate::buttonAt(const QModelIndex& index, const QRect& row,
                                                     QPoint point) const
{
    for (const RowButton button : buttonsOf(index)) {
        if (rectOf(button, row).contains(point))
            return button;
    }
    return std::nullopt;
}

std::vector<RowButton> HierarchyDelegate::buttonsOf(const QModelIndex& index) const
{
    if (const authoring::EntityPath* path = m_model.pathAt(index))
        return path->isRoot() ? std::vector<RowButton>() : std::vector{RowButton::Hide, RowButton::Lock};
    return m_model.lookAt(index).kind == RowLook::Kind::Spawned ? std::vector{RowButton::ShowSpawn}
                                                                : std::vector<RowButton>();
}

QIcon HierarchyDelegate::iconOf(RowButton button, const QModelIndex& index, bool isHovered) const
{
    if (button == RowButton::ShowSpawn)
        return icon("code-slash", isHovered ? colors().accent : colors().faintText);
    const authoring::EntityPath& path = *m_model.pathAt(index);
    const bool hides = button == RowButton::Hide;
    if (m_marks.covers(markOf(button), path)) {
        const bool isOwn = m_marks.carriers(markOf(button)).contains(path);
        return icon(hides ? "eye-slash" : "lock-fill", isOwn ? colors().text : colors().faintText);
    }
    return isHovered ? icon(hides ? "eye" : "unlock") : QIcon();
}

void HierarchyDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const
{
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    if (isSelected)
        painter->fillRect(option.rect, colors().selected);

    QRect room = option.rect.adjusted(2, 0, -10, 0);
    for (const RowButton button : buttonsOf(index)) {
        const QIcon picture = iconOf(button, index, option.state.testFlag(QStyle::State_MouseOver));
        if (picture.isNull())
            continue;
        const QRect box = rectOf(button, option.rect);
        picture.paint(painter, QStyle::alignedRect(option.direction, Qt::AlignCenter, {14, 14}, box));
        room.setRight(box.left() - 4);
    }

    const RowLook look = m_model.lookAt(index);
    const QColor aside = isSelected ? colors().mutedText : colors().faintText;
    LinePainter line(*painter, room);
    if (look.kind == RowLook::Kind::Heading) {
        line.writeAtEnd(look.figure, aside, interfaceFont(11));
        line.write(look.name, colors().mutedText, interfaceFont(12, QFont::DemiBold));
        return;
    }
    const authoring::EntityPath* path = m_model.pathAt(index);
    const bool isHidden = path && m_marks.covers(EntityMarks::Mark::Hidden, *path);
    line.addIcon(look.problems.isEmpty() ? look.icon : icon("exclamation-triangle-fill", colors().warning));
    line.write(look.name, isHidden ? aside : nameColorOf(look.kind),
               interfaceFont(13, index.parent().isValid() ? QFont::Normal : QFont::DemiBold));
    line.writeAtEnd(look.figure, aside, interfaceFont(11));
    if (!look.problems.isEmpty())
        line.write(look.problems.first(), colors().warning, interfaceFont(11));
    else if (!look.note.isEmpty())
        line.write(look.note, colors().accent, interfaceFont(11));
    else
        line.write(look.detail, aside, interfaceFont(11));
}

bool HierarchyDelegate::helpEvent(QHelpEvent* event, QAbstractItemView* view,
                                  const QStyleOptionViewItem& option, const QModelIndex& index)
{
    const std::optional<RowButton> button = buttonAt(index, option.rect, event->pos());
    if (!button || event->type() != QEvent::ToolTip)
        return QStyledItemDelegate::helpEvent(event, view, option, index);
    QToolTip::showText(event->globalPos(), purposeOf(*button), view->viewport(),
                       rectOf(*button, option.rect));
    return true;
}

QWidget* HierarchyDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem&,
                                         const QModelIndex& index) const
{
    const auto savedName = [this, row = QPersistentModelIndex(index)](const QString& typed) {
        const authoring::EntityPath* path = m_model.pathAt(row);
        const std::optional<authoring::Node> above =
            path && !path->isRoot() ? m_model.scene().reader()->find(path->parent()) : std::nullopt;
        return path && above
                   ? toQString(authoring::nameAfterRename(*above, path->name(), typed.toStdString()))
                   : typed;
    };
    return new NameField(savedName, parent);
}

void HierarchyDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                             const QModelIndex&) const
{
    // The icon stays in sight, and the text where it was.
    editor->setGeometry(option.rect.adjusted(16, 0, -2, 0));
}

void HierarchyDelegate::setEditorData(QWidget* editor, const QModelIndex& index) const
{
    auto* field = static_cast<NameField*>(editor);
    if (const QString name = index.data().toString(); !field->isModified() && field->text() != name)
        field->setText(name);
}

void HierarchyDelegate::setModelData(QWidget* editor, QAbstractItemModel*, const QModelIndex& index) const
{
    auto* field = static_cast<NameField*>(editor);
    const authoring::EntityPath* path = m_model.pathAt(index);
    if (!path || !field->isModified())
        return;
    field->setModified(false);
    // A copy, since the rename changes the row's.
    emit named(authoring::EntityPath(*path), field->text());
}

} // namespace tidepool
