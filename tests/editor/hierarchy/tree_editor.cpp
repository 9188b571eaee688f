#include "tests/editor/hierarchy/tree_editor.h"

#include "editor/widgets/wording.h"

namespace tidepool {
namespace {

constexpr int treePatienceMs = 20000;

} // namespace

TreeEditor::TreeEditor(const QString& code) : OpenEditor(code), m_told(&workspace(), &Workspace::told) {}

authoring::EntityPath TreeEditor::pathOf(const QString& entity)
{
    return {"Main", entity.isEmpty() ? authoring::Names() : authoring::undotted(entity.toStdString())};
}

QPoint TreeEditor::pointOn(const QString& entity, RowPart part) const
{
    const QRect row = tree()->visualRect(rowOf(entity));
    return {row.left() + 30, part == RowPart::Above   ? row.top() + 1
                             : part == RowPart::Below ? row.bottom() - 1
                                                      : row.center().y()};
}

QString TreeEditor::listed() const
{
    QStringList entities;
    for (QModelIndex row = tree()->indexBelow(model().sceneIndex()); model().pathAt(row);
         row = tree()->indexBelow(row))
        entities << toQString(authoring::dotted(model().pathAt(row)->names));
    return entities.join(' ');
}

QString TreeEditor::marked() const
{
    QStringList names;
    for (const QModelIndex& row : tree()->selectionModel()->selectedRows())
        names << row.data().toString();
    names.sort();
    return names.join(' ');
}

void TreeEditor::select(const QString& entity, Qt::KeyboardModifiers modifiers) const
{
    QVERIFY2(rowOf(entity).isValid(), qPrintable(entity));
    click(tree()->viewport(), pointOn(entity), modifiers);
}

void TreeEditor::rename(const QString& entity, const QString& typed) const
{
    select(entity);
    key(Qt::Key_F2);
    type(typed);
    key(Qt::Key_Return);
    // A delegate takes Enter in a queued call.
    QTRY_VERIFY(!tree()->isRenaming());
}

void TreeEditor::move(const QString& entity, RowPart part, const QString& target) const
{
    drag(tree()->viewport(), pointOn(entity), pointOn(target, part) + QPoint(12, 0) - pointOn(entity));
}

Value TreeEditor::liveComponent(const QString& entity, const std::string& component) const
{
    RunningGame& game = workspace().game();
    workspace().selection().select(pathOf(entity));
    const auto isInspected = [&] {
        return game.report().inspected &&
               game.report().inspected->ref == workspace().scene().entityOf(pathOf(entity));
    };
    if (!catchUp() || !QTest::qWaitFor(isInspected, treePatienceMs))
        return {};
    for (const InspectedComponent& each : game.report().inspected->components) {
        if (each.value.type()->name == component)
            return each.value;
    }
    return {};
}

} // namespace tidepool
