#include "tests/editor/stories/author.h"

#include "editor/hierarchy/hierarchy_view.h"
#include "tests/editor/viewport/open_viewport.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDialog>

#include <cmath>

namespace tidepool {
namespace {

constexpr int storyPatienceMs = 30000;

} // namespace

StoryAuthor::StoryAuthor()
{
    launcher().showWelcome();
    QVERIFY(activate(launcher().window()));
    click(launcher().window()->findChild<QAbstractButton*>("New Game"));
    auto* dialog = launcher().window()->findChild<QDialog*>();
    QVERIFY(dialog && activate(dialog));
    typeInto(dialog->findChild<QLineEdit*>("location"), QFileInfo(folder()).path());
    enter(dialog->findChild<QLineEdit*>("name"), QFileInfo(folder()).fileName());
    awaitWindow();
}

void StoryAuthor::awaitWindow() const
{
    QVERIFY(window() && activate(window()));
    QVERIFY(settle() && awaitPicture(*this));
}

QPoint StoryAuthor::pixelOf(glm::dvec2 place) const
{
    return viewport()->sight().projection().toScreen(place).toPoint();
}

void StoryAuthor::stamp(const QString& tile, const std::vector<glm::dvec2>& places) const
{
    QVERIFY(awaitPicture(*this));
    clickOn(tile);
    for (const glm::dvec2 place : places)
        click(viewport(), pixelOf(place), Qt::ControlModifier);
    press(viewport(), Qt::Key_Escape);
}

void StoryAuthor::clickAt(glm::dvec2 place, Qt::KeyboardModifiers modifiers) const
{
    QVERIFY(awaitPicture(*this));
    click(viewport(), pixelOf(place), modifiers);
}

void StoryAuthor::dragInViewport(glm::dvec2 from, glm::dvec2 to) const
{
    QVERIFY(awaitPicture(*this));
    QWindow* handle = window()->windowHandle();
    const auto at = [this](glm::dvec2 place) { return viewport()->mapTo(window(), pixelOf(place)); };
    QTest::mousePress(handle, Qt::LeftButton, {}, at(from));
    for (const glm::dvec2 place : {(from + to) / 2.0, to})
        QTest::mouseEvent(QTest::MouseMove, handle, Qt::NoButton, Qt::ControlModifier, at(place));
    QTest::mouseRelease(handle, Qt::LeftButton, Qt::ControlModifier, at(to));
}

void StoryAuthor::dragInHierarchy(const QString& name, const QString& onto) const
{
    auto* tree = find<HierarchyView>();
    const QModelIndex target = rowInHierarchy(onto);
    tree->scrollTo(target, QAbstractItemView::PositionAtCenter);
    const QPoint from = tree->visualRect(rowInHierarchy(name)).center();
    drag(tree->viewport(), from, tree->visualRect(target).center() - from);
}

bool StoryAuthor::shows(const QString& address) const
{
    return QTest::qWaitFor([&] { return find<QWidget>(address) != nullptr; }, storyPatienceMs);
}

void StoryAuthor::set(const QString& address, const QString& typed, const QString& part) const
{
    enter(control<QLineEdit>(address, part), typed);
}

void StoryAuthor::colour(const QString& address, const QString& hex) const
{
    click(control<QAbstractButton>(address, "swatch"));
    QWidget* picker = QApplication::activePopupWidget();
    QVERIFY(picker);
    auto* field = picker->findChild<QLineEdit*>();
    QTest::mouseClick(field, Qt::LeftButton);
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(field, hex + '\r');
    if (QApplication::activePopupWidget())
        press(picker, Qt::Key_Return);
    QVERIFY(!QApplication::activePopupWidget());
}

void StoryAuthor::addComponent(const QString& typed) const
{
    click(control<QAbstractButton>({}, "Add Component"));
    chooseFromList(typed);
}

void StoryAuthor::playFor(int ticks) const
{
    press(window(), Qt::Key_F5);
    QTRY_VERIFY_WITH_TIMEOUT(status().tick >= ticks, storyPatienceMs);
    press(window(), Qt::Key_F9);
    QTRY_VERIFY_WITH_TIMEOUT(status().state == GameState::Paused, storyPatienceMs);
    QVERIFY(awaitPicture(*this));
}

void StoryAuthor::stop() const
{
    press(window(), Qt::Key_F8);
    QTRY_VERIFY_WITH_TIMEOUT(status().state == GameState::Previewing, storyPatienceMs);
    QVERIFY(awaitPicture(*this));
}

void StoryAuthor::reopen()
{
    press(window(), Qt::Key_W, Qt::ControlModifier | Qt::ShiftModifier);
    QVERIFY(!window() && activate(launcher().window()));
    click(launcher().window()->findChild<QAbstractButton*>(QFileInfo(folder()).fileName()));
    awaitWindow();
}

glm::vec2 StoryAuthor::positionOf(const std::string& dottedPath) const
{
    const OpenScene& scene = workspace().scene();
    const std::optional<EntityRef> entity =
        scene.entityOf(authoring::EntityPath{scene.root()->prefab, authoring::undotted(dottedPath)});
    const Survey::Spot* spot = entity ? viewport()->sight().survey().find(*entity) : nullptr;
    return spot ? spot->place : glm::vec2(std::nanf(""));
}

} // namespace tidepool
