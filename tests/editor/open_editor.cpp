#include "tests/editor/open_editor.h"

#include "editor/hierarchy/hierarchy_view.h"
#include "editor/hierarchy/model/hierarchy_model.h"
#include "editor/viewport/scene_view.h"
#include "editor/widgets/controls.h"

#include <QApplication>
#include <QDir>
#include <QSaveFile>
#include <QSettings>

namespace tidepool {
namespace {

constexpr int patienceMs = 20000;

QPoint inWindow(QWidget* widget, QPoint point)
{
    return widget->mapTo(widget->window(), point);
}

void settleLayouts()
{
    // Each pass lays out one more level of nested widgets.
    for (int pass = 0; pass < 8; ++pass)
        QCoreApplication::sendPostedEvents();
}

} // namespace

void click(QWidget* widget, std::optional<QPoint> at, Qt::KeyboardModifiers modifiers)
{
    QVERIFY(widget);
    settleLayouts();
    QTest::mouseClick(widget->window()->windowHandle(), Qt::LeftButton, modifiers,
                      inWindow(widget, at.value_or(widget->rect().center())));
}

void clickRow(QAbstractItemView* view, const QModelIndex& row)
{
    settleLayouts();
    click(view->viewport(), view->visualRect(row).center());
}

void drag(QWidget* widget, QPoint from, QPoint by)
{
    settleLayouts();
    QWindow* window = widget->window()->windowHandle();
    const QPoint start = inWindow(widget, from);
    QTest::mousePress(window, Qt::LeftButton, {}, start);
    QTest::mouseMove(window, start + by / 2);
    QTest::mouseMove(window, start + by);
    QTest::mouseRelease(window, Qt::LeftButton, {}, start + by);
}

void press(QWidget* widget, Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(widget->window()->windowHandle(), key, modifiers);
}

void typeInto(QWidget* field, const QString& text)
{
    click(field);
    QCOMPARE(QApplication::focusWidget(), field);
    press(field, Qt::Key_A, Qt::ControlModifier);
    press(field, Qt::Key_Backspace);
    for (const QChar character : text)
        QTest::sendKeyEvent(QTest::Click, field->window()->windowHandle(), Qt::Key_unknown, character, {});
}

void enter(QWidget* field, const QString& text)
{
    typeInto(field, text);
    press(field, Qt::Key_Return);
}

bool activate(QWidget* window)
{
    if (!QTest::qWaitForWindowExposed(window))
        return false;
    window->activateWindow();
    return QTest::qWaitForWindowActive(window);
}

QString testGame(const QString& name)
{
    QFile file(EDITOR_TEST_GAMES "/" + name + ".tide");
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

OpenEditor::OpenEditor(const QString& code)
{
    QSettings().clear();
    QDir().mkpath(folder());
    save(code);
    QVERIFY(m_launcher.open(toPath(folder())));
    QVERIFY(activate(window()));
    QVERIFY(QTest::qWaitFor(
        [this] { return workspace().project().hasErrors() || workspace().game().report().program; },
        patienceMs));
}

QString OpenEditor::textOf(const QString& name) const
{
    const QLabel* label = find<QLabel>(name);
    return label->isVisible() ? label->text() : QString();
}

QStringList OpenEditor::hierarchyRows(int group) const
{
    const auto* tree = find<HierarchyView>();
    const auto& model = *static_cast<const HierarchyModel*>(tree->model());
    QModelIndexList shown;
    const auto addUnder = [&](const QModelIndex& top) {
        for (QModelIndex row = tree->indexBelow(top); row.parent().isValid(); row = tree->indexBelow(row))
            shown << row;
    };
    if (group == 0 && !tree->isRowHidden(model.sceneIndex().row(), {})) {
        shown << model.sceneIndex();
        addUnder(model.sceneIndex());
    }
    addUnder(model.headingIndex(OutlineGroup(group)));

    QStringList rows;
    for (const QModelIndex& row : shown) {
        const QString detail = row.data(HierarchyModel::DetailRole).toString();
        rows << row.data().toString() + (detail.isEmpty() ? "" : ": " + detail);
    }
    return rows;
}

void OpenEditor::clickInHierarchy(const QString& name) const
{
    auto* tree = find<HierarchyView>();
    QModelIndexList rows =
        tree->model()->match(tree->model()->index(0, 0), Qt::DisplayRole, name, -1, Qt::MatchRecursive);
    rows.removeIf([tree](const QModelIndex& row) { return tree->visualRect(row).isEmpty(); });
    QVERIFY2(!rows.isEmpty(), qPrintable(name));
    clickRow(tree, rows.first());
}

QColor OpenEditor::pixelInViewport(QPoint point) const
{
    auto* view = find<SceneView>();
    return view->grabFramebuffer().pixelColor(point * view->devicePixelRatio());
}

void OpenEditor::save(const QString& code, const QString& file) const
{
    QSaveFile saved(QDir(folder()).filePath(file));
    QVERIFY(saved.open(QIODevice::WriteOnly));
    saved.write(code.toUtf8());
    QVERIFY(saved.commit());
}

bool OpenEditor::play() const
{
    press(window(), Qt::Key_F5);
    return QTest::qWaitFor([this] { return status().tick > 0; }, patienceMs);
}

} // namespace tidepool
