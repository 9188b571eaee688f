#include "editor/hierarchy/hierarchy_view.h"
#include "editor/inspector/inspector_panel.h"
#include "editor/palette/palette_model.h"
#include "editor/palette/palette_view.h"
#include "editor/viewport/scene_view.h"
#include "tests/editor/monkey/hands.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QLineEdit>

namespace tidepool {
namespace {

/// Beyond so many entities, the monkey deletes instead of adding, to stay quick.
constexpr std::size_t largestMonkeyScene = 40;

SceneView* enterViewport(Monkey& monkey)
{
    auto* view = monkey.find<SceneView>();
    monkey.focusOn(view);
    if (view->sendsInput())
        press(view, Qt::Key_2, Qt::ControlModifier);
    return view;
}

/// Mostly on an entity.
QPoint anySpotIn(Monkey& monkey, const SceneView& view)
{
    const auto& spots = view.sight().survey().spots;
    if (!spots.empty() && !monkey.dice().oneIn(4)) {
        const QPointF pixel = view.sight().projection().toScreen(
            glm::dvec2(spots[monkey.dice().below(std::ssize(spots))].place));
        if (std::isfinite(pixel.manhattanLength()) && QRectF(view.rect()).contains(pixel))
            return pixel.toPoint();
    }
    return monkey.dice().within(view.rect());
}

/// Mostly that of an entity.
QModelIndex anyRowOf(Monkey& monkey, const HierarchyView& tree)
{
    const bool takesAny = monkey.dice().oneIn(5);
    QModelIndexList rows;
    for (QModelIndex row = tree.indexAt({30, 2}); row.isValid(); row = tree.indexBelow(row)) {
        if (takesAny || row.parent().row() == 0 || row.parent().parent().isValid())
            rows << row;
    }
    return monkey.dice().oneOf(rows);
}

bool selectARow(Monkey& monkey)
{
    auto* tree = monkey.find<HierarchyView>();
    monkey.focusOn(tree);
    tree->scrollToTop();
    const QModelIndex row = anyRowOf(monkey, *tree);
    monkey.note(row.data().toString());
    if (!row.isValid())
        return false;
    tree->scrollTo(row);
    const std::vector<Selectable> before = monkey.workspace().selection().items();
    click(tree->viewport(),
          QPoint(std::min(tree->visualRect(row).left() + 30, tree->width() / 2),
                 tree->visualRect(row).center().y()),
          monkey.dice().oneOf({Qt::NoModifier, Qt::NoModifier, Qt::NoModifier, Qt::NoModifier,
                               Qt::ControlModifier, Qt::ShiftModifier}));
    return monkey.workspace().selection().items() != before;
}

bool selectInViewport(Monkey& monkey)
{
    SceneView* view = enterViewport(monkey);
    const std::vector<Selectable> before = monkey.workspace().selection().items();
    click(view, anySpotIn(monkey, *view),
          monkey.dice().oneOf({Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier, Qt::AltModifier}));
    return monkey.workspace().selection().items() != before;
}

void selectSomething(Monkey& monkey)
{
    if (monkey.workspace().selection().items().empty())
        selectARow(monkey);
    settleLayouts();
}

bool pressOnSelection(Monkey& monkey, Qt::Key key, Qt::KeyboardModifiers modifiers = Qt::ControlModifier)
{
    selectSomething(monkey);
    const SceneView* view = enterViewport(monkey);
    return editsScene(monkey, [&] { press(view->window(), key, modifiers); });
}

bool deleteSome(Monkey& monkey)
{
    return monkey.dice().oneIn(3) ? pressOnSelection(monkey, Qt::Key_X)
                                  : pressOnSelection(monkey, Qt::Key_Delete, {});
}

bool isCrowded(Monkey& monkey)
{
    const bool isCrowded = monkey.status().entityCount > largestMonkeyScene ||
                           monkey.workspace().selection().items().size() > largestMonkeyScene / 4;
    if (isCrowded)
        deleteSome(monkey);
    return isCrowded;
}

bool stampATile(Monkey& monkey)
{
    auto* palette = monkey.find<PaletteView>();
    monkey.focusOn(palette);
    palette->setCurrentIndex(palette->model()->index(monkey.dice().below(palette->model()->rowCount()), 0));
    monkey.note(palette->currentIndex().data().toString());
    press(palette, Qt::Key_Space);
    SceneView* view = enterViewport(monkey);
    const bool isPlaced = editsScene(monkey, [&] { click(view, monkey.dice().within(view->rect())); });
    if (monkey.workspace().placing().held() && !monkey.dice().oneIn(8))
        press(view, Qt::Key_Escape);
    return isPlaced;
}

/// With any tool. Now and then, a key comes before the button is let go of.
bool dragInViewport(Monkey& monkey)
{
    SceneView* view = enterViewport(monkey);
    Dice& dice = monkey.dice();
    press(view, dice.oneOf({Qt::Key_W, Qt::Key_W, Qt::Key_E, Qt::Key_R, Qt::Key_Q, Qt::Key_L}));
    const QPoint from = view->mapTo(monkey.window(), anySpotIn(monkey, *view));
    const QPoint to = view->mapTo(monkey.window(), anySpotIn(monkey, *view));
    QWindow* window = monkey.window()->windowHandle();
    const Monkey::Texts before = monkey.texts();
    QTest::mousePress(window, Qt::LeftButton, {}, from);
    QTest::mouseMove(window, (from + to) / 2);
    if (dice.oneIn(4)) {
        const QKeyCombination key = dice.oneOf<QKeyCombination>(
            {Qt::Key_Escape, Qt::Key_Delete, Qt::Key_F8, Qt::CTRL | Qt::Key_Z, Qt::CTRL | Qt::Key_S});
        monkey.note("with " + QKeySequence(key).toString());
        press(view, key.key(), key.keyboardModifiers());
        QCoreApplication::processEvents();
    }
    QTest::mouseMove(window, to);
    QTest::mouseRelease(window, Qt::LeftButton, {}, to);
    Monkey::insist(!monkey.workspace().editing().isInGesture(), "A drag ends with its button");
    return monkey.texts() != before;
}

bool dragARow(Monkey& monkey)
{
    auto* tree = monkey.find<HierarchyView>();
    monkey.focusOn(tree);
    const QModelIndex moved = anyRowOf(monkey, *tree);
    const QModelIndex target = anyRowOf(monkey, *tree);
    monkey.note(moved.data().toString() + " to " + target.data().toString());
    const QPoint from = tree->visualRect(moved).center();
    const QPoint to = monkey.dice().within(tree->visualRect(target));
    return tree->viewport()->rect().contains(from) && editsScene(monkey, [&] {
               dragInWindow(monkey.window(), tree->viewport()->mapTo(monkey.window(), from), to - from);
           });
}

bool renameARow(Monkey& monkey)
{
    pressOnSelection(monkey, Qt::Key_F2, {});
    auto* field = qobject_cast<QLineEdit*>(QApplication::focusWidget());
    return field && editsScene(monkey, [&] { overtype(monkey, field, "Skiff" + monkey.anyWord()); });
}

/// Has `act` work on any such control of the inspector.
template <class Control, class Act>
bool inInspector(Monkey& monkey, Act act)
{
    selectSomething(monkey);
    auto* inspector = monkey.find<InspectorPanel>();
    monkey.bringUp(inspector);
    Control* control = monkey.anyShown<Control>(inspector->findChild<QScrollArea*>());
    const Monkey::Texts before = monkey.texts();
    if (control)
        act(control);
    return monkey.texts() != before;
}

bool typeAValue(Monkey& monkey)
{
    return inInspector<QLineEdit>(monkey,
                                  [&](QLineEdit* field) { overtype(monkey, field, monkey.anyWord()); });
}

bool scrubAValue(Monkey& monkey)
{
    return inInspector<QLineEdit>(monkey, [&](QLineEdit* field) {
        monkey.note(nameOfWidget(*field));
        dragInWindow(monkey.window(), scrollIntoReach(field), {monkey.dice().below(120) - 60, 0});
    });
}

bool clickInInspector(Monkey& monkey)
{
    return inInspector<QAbstractButton>(monkey, [&](QAbstractButton* button) {
        monkey.note(nameOfWidget(*button));
        poke(button);
    });
}

bool addAComponent(Monkey& monkey)
{
    return inInspector<QWidget>(monkey, [&](QWidget*) {
        auto* add = monkey.find<QAbstractButton>("Add Component");
        if (add->isVisible())
            poke(add);
        if (const QWidget* chooser = QApplication::activePopupWidget())
            overtype(monkey, chooser->findChild<QLineEdit*>(),
                     monkey.dice().oneOf({"Boat", "Gull", "Wet", "Likes", "Docked", "Transform"}));
    });
}

/// Those that have no keys.
bool runPrefabCommand(Monkey& monkey, std::initializer_list<const char*> names)
{
    selectSomething(monkey);
    enterViewport(monkey);
    QList<QAction*> actions;
    for (const char* name : names)
        actions << monkey.workspace().commands().findChild<QAction*>(name);
    actions.removeIf([](const QAction* action) { return !action->isEnabled(); });
    QAction* action = monkey.dice().oneOf(actions);
    if (action)
        monkey.note(action->objectName());
    return action && editsScene(monkey, [action] { action->trigger(); });
}

bool useAPrefab(Monkey& monkey)
{
    const auto hasInstance = [&] {
        return monkey.workspace().commands().findChild<QAction*>("Unpack")->isEnabled();
    };
    for (int attempt = 0; attempt < 4 && !hasInstance(); ++attempt)
        selectARow(monkey);
    return runPrefabCommand(monkey, {"Open Prefab", "Apply Overrides", "Revert Overrides", "Unpack"});
}

/// However a sound scene is rearranged, it stays sound.
bool rearrange(Monkey& monkey)
{
    const Project& project = monkey.workspace().project();
    monkey.rest();
    if (project.hasErrors() || isCrowded(monkey))
        return false;
    const auto duplicate = [](Monkey& same) { return pressOnSelection(same, Qt::Key_D); };
    const auto makePrefab = [](Monkey& same) { return runPrefabCommand(same, {"Make Prefab"}); };
    bool hasChanged = false;
    for (int edit = 0; edit < 4 && !QApplication::activePopupWidget() && !QApplication::activeModalWidget();
         ++edit) {
        selectARow(monkey);
        hasChanged |= monkey.dice().oneOf(
            {deleteSome, dragARow, renameARow, useAPrefab, +duplicate, +makePrefab})(monkey);
    }
    monkey.rest();
    for (const Finding& finding : project.findings())
        Monkey::insist(!finding.isError(), "Scene edits make no error such as: " +
                                               QString::fromStdString(finding.diagnostic.message));
    return hasChanged;
}

bool openFirstScene(Monkey& monkey)
{
    OpenScene& scene = monkey.workspace().scene();
    const std::string before = scene.name();
    scene.open("Main");
    return scene.name() != before;
}

} // namespace

std::vector<Antic> sceneAntics()
{
    return {
        {"select a row", 60, 60, selectARow},
        {"select in the viewport", 30, 30, selectInViewport},
        {"place", 20, 20, [](Monkey& monkey) { return !isCrowded(monkey) && stampATile(monkey); }},
        {"drag", 40, 40, dragInViewport},
        {"nudge", 10, 10, [](Monkey& monkey) { return pressOnSelection(monkey, Qt::Key_Up, {}); }},
        {"reparent", 30, 30, dragARow},
        {"rename", 15, 0, renameARow},
        {"type a value", 50, 50, typeAValue},
        {"scrub a value", 20, 20, scrubAValue},
        {"click in the inspector", 50, 40, clickInInspector},
        {"add a component", 20, 20, addAComponent},
        {"create", 8, 8,
         [](Monkey& monkey) {
             return pressOnSelection(monkey, Qt::Key_N, Qt::AltModifier | Qt::ShiftModifier);
         }},
        {"duplicate", 15, 15,
         [](Monkey& monkey) { return !isCrowded(monkey) && pressOnSelection(monkey, Qt::Key_D); }},
        {"copy", 15, 15, [](Monkey& monkey) { return !pressOnSelection(monkey, Qt::Key_C); }},
        {"paste", 15, 15,
         [](Monkey& monkey) { return !isCrowded(monkey) && pressOnSelection(monkey, Qt::Key_V); }},
        {"delete", 15, 15, deleteSome},
        {"make a prefab", 8, 0, [](Monkey& monkey) { return runPrefabCommand(monkey, {"Make Prefab"}); }},
        {"use a prefab", 15, 0, useAPrefab},
        {"rearrange", 8, 0, rearrange},
        {"open the first scene", 15, 0, openFirstScene},
    };
}

} // namespace tidepool
