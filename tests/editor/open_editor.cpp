#include "tests/editor/open_editor.h"

#include "editor/hierarchy/hierarchy_view.h"
#include "editor/hierarchy/model/hierarchy_model.h"
#include "editor/viewport/scene_view.h"
#include "editor/widgets/wording.h"

#include <QApplication>
#include <QDropEvent>
#include <QMenu>
#include <QMimeData>
#include <QSaveFile>
#include <QScreen>
#include <QSettings>

namespace tidepool {
namespace {

constexpr int patienceMs = 20000;

QPoint inWindow(QWidget* widget, QPoint point)
{
    return widget->mapTo(widget->window(), point);
}

} // namespace

void settleLayouts()
{
    // Each pass lays out one more level of nested widgets.
    for (int pass = 0; pass < 8; ++pass)
        QCoreApplication::sendPostedEvents();
}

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

void typeText(QWidget* widget, const QString& text)
{
    for (const QChar character : text)
        QTest::sendKeyEvent(QTest::Click, widget->window()->windowHandle(), Qt::Key_unknown, character, {});
}

void typeInto(QWidget* field, const QString& text)
{
    click(field);
    QCOMPARE(QApplication::focusWidget(), field);
    press(field, Qt::Key_A, Qt::ControlModifier);
    press(field, Qt::Key_Backspace);
    typeText(field, text);
}

void enter(QWidget* field, const QString& text)
{
    typeInto(field, text);
    press(field, Qt::Key_Return);
}

void chooseFromMenu(const QString& entry)
{
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    QVERIFY(menu);
    for (QAction* action : menu->actions()) {
        if (action->text().remove('&') == entry && action->isEnabled())
            return QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
    }
    menu->close();
    QFAIL(qPrintable("The menu does not offer " + entry));
}

void dropFiles(QWidget* target, const QStringList& files, std::optional<QPoint> at)
{
    QMimeData data;
    QList<QUrl> urls;
    for (const QString& file : files)
        urls << QUrl::fromLocalFile(file);
    data.setUrls(urls);
    const QPoint point = inWindow(target, at.value_or(target->rect().center()));
    QDragEnterEvent enter(point, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop(point, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(target->window()->windowHandle(), &enter);
    QApplication::sendEvent(target->window()->windowHandle(), &drop);
}

bool activate(QWidget* window)
{
    if (!QTest::qWaitForWindowExposed(window))
        return false;
    window->activateWindow();
    // A dialog counts as active as soon as its parent is, which is before it has the keys.
    return QTest::qWaitFor([window] { return QApplication::activeWindow() == window; });
}

QString testGame(const QString& name)
{
    QFile file(EDITOR_TEST_GAMES "/" + name + ".tide");
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

OpenEditor::OpenEditor()
{
    QSettings().clear();
}

OpenEditor::OpenEditor(const QString& code) : OpenEditor()
{
    save(code);
    QVERIFY(m_launcher.open(toPath(folder())));
    QVERIFY(activate(window()));
    QVERIFY(QTest::qWaitFor(
        [this] { return workspace().project().hasErrors() || workspace().game().report().program; },
        patienceMs));
}

void OpenEditor::shoot(const QString& name) const
{
    if (!qEnvironmentVariableIsSet("TIDEPOOL_SCREENSHOTS"))
        return;
    // From the screen, since a widget's own grab leaves out the viewport's overlays.
    settleLayouts();
    window()->repaint();
    window()
        ->screen()
        ->grabWindow(window()->winId())
        .save(qEnvironmentVariable("TIDEPOOL_SCREENSHOTS") + '/' + name + ".png");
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

QModelIndex OpenEditor::rowInHierarchy(const QString& name) const
{
    auto* tree = find<HierarchyView>();
    QModelIndexList rows =
        tree->model()->match(tree->model()->index(0, 0), Qt::DisplayRole, name, -1, Qt::MatchRecursive);
    rows.removeIf([tree](const QModelIndex& row) { return tree->visualRect(row).isEmpty(); });
    return rows.value(0);
}

void OpenEditor::clickInHierarchy(const QString& name) const
{
    const QModelIndex row = rowInHierarchy(name);
    QVERIFY2(row.isValid(), qPrintable(name));
    find<HierarchyView>()->scrollTo(row);
    clickRow(find<HierarchyView>(), row);
}

QColor OpenEditor::pixelInViewport(QPoint point) const
{
    auto* view = find<SceneView>();
    return view->grabFramebuffer().pixelColor(point * view->devicePixelRatio());
}

void OpenEditor::write(const QString& file, const QByteArray& bytes) const
{
    QDir().mkpath(QFileInfo(pathOfFile(file)).path());
    QSaveFile saved(pathOfFile(file));
    QVERIFY(saved.open(QIODevice::WriteOnly));
    saved.write(bytes);
    QVERIFY(saved.commit());
}

QString OpenEditor::text(const QString& file) const
{
    const authoring::Document* document = workspace().documents().draft().find(toPath(pathOfFile(file)));
    return document ? toQString(document->text) : QString();
}

QByteArray OpenEditor::onDisk(const QString& file) const
{
    QFile opened(pathOfFile(file));
    return opened.open(QIODevice::ReadOnly) ? opened.readAll() : QByteArray();
}

bool OpenEditor::catchUp() const
{
    const Project& project = workspace().project();
    const auto isCurrent = [&] {
        return !project.isCompiling() && workspace().game().report().program == project.lastGoodProgram();
    };
    return QTest::qWaitFor(isCurrent, patienceMs);
}

bool OpenEditor::play() const
{
    press(window(), Qt::Key_F5);
    return QTest::qWaitFor([this] { return status().tick > 0; }, patienceMs);
}

} // namespace tidepool
