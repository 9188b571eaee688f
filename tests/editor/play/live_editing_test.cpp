#include "editor/hierarchy/hierarchy_view.h"
#include "editor/palette/palette_model.h"
#include "editor/palette/palette_view.h"
#include "editor/project/captions.h"
#include "editor/project/play/play_editing.h"
#include "editor/project/watching/watch_list.h"
#include "editor/widgets/wording.h"
#include "tests/editor/play/tinkerer.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QSignalSpy>
#include <QToolButton>
#include <QTreeWidget>

namespace tidepool {

class LiveEditingTest : public QObject {
    Q_OBJECT

    static authoring::EntityPath path(const std::string& dotted) { return OpenViewport::path(dotted); }

private slots:
    void valuesAreUndoneInPlayAndKeptFieldByField()
    {
        const Tinkerer user;
        const QString original = user.text();
        QCOMPARE(user.textOf("playWord"), "");
        QVERIFY(user.play());
        QCOMPARE(user.textOf("playWord"), "PLAYING");
        user.select({path("East")});
        QTRY_VERIFY(user.textOf("playNote") == "Live edits last until Stop" && user.find<QWidget>("Drift"));
        user.type("Transform.localPosition", "4", "x");
        user.key(Qt::Key_F9);
        QCOMPARE(user.textOf("playWord"), "PAUSED");

        user.select({path("West"), path("East")});
        drag(user.control("Crate.side"), {20, 10}, {50, 0});
        user.sync();
        QCOMPARE(user.undoText(), "Undo Set Crate.side");
        QVERIFY(user.valueOf("West", "Crate").toFloat() > 1);
        QVERIFY(user.valueOf("East", "Crate").toFloat() > user.valueOf("West", "Crate").toFloat());
        user.undo();
        QCOMPARE(user.selected(), "East West");
        QCOMPARE(user.undoText(), "Undo Set Transform.localPosition");
        user.type("Crate.side", "3");
        user.undo();
        QCOMPARE(user.valueOf("East", "Crate"), "1.5");
        user.redo();
        QCOMPARE(user.valueOf("West", "Crate"), "3");

        user.select({SingletonRef{"Weather"}});
        user.type("Weather.wind", "7");
        user.clickAt({-3, -3});
        user.sync();
        user.type("Gull.position", "0", "x");
        QCOMPARE(user.textOf("playNote"), "Edited. Keep or discard at Stop");
        QCOMPARE(user.workspace().playEditing().stepCount(), 4U);
        QCOMPARE(user.text(), original);

        user.stop();
        QTRY_COMPARE(user.offer(), "East|Transform.localPosition|(3, 0, 0)|(4, 0, 0)\n"
                                   "West|Crate.side|1|3\n"
                                   "East|Crate.side|1.5|3\n"
                                   "Weather|wind|2|7\n"
                                   "Gull|Gull.position||Code spawned Gull, so it is in no scene's file.");
        QCOMPARE(user.text(), original);
        QVERIFY(!QApplication::activeModalWidget() && user.view()->hasFocus());
        const QRect row = user.keepList()->visualItemRect(user.keepList()->topLevelItem(1));
        click(user.keepList()->viewport(), QPoint(row.left() + 10, row.center().y()));
        user.keep();
        QCOMPARE(user.text(), QString(original)
                                  .replace("float3(3, 0, 0)", "float3(4, 0, 0)")
                                  .replace("side = 1.5", "side = 3")
                                  .replace("wind = 2", "wind = 7"));
        QCOMPARE(user.offer(), "");
        QCOMPARE(user.undoText(), "Undo Keep 3 Changes from Play");
        press(user.window(), Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.text(), original);
    }

    void gizmosAndKeysMoveWhatPlays()
    {
        const Tinkerer user;
        user.playAndPause();
        user.beginDrag(user.pixelOf({-3, 0}), user.pixelOf({-1, 1}), Qt::ControlModifier);
        QTRY_COMPARE(user.placeOf("West"), "-1, 1");
        press(user.window(), Qt::Key_Escape);
        user.endDrag(user.pixelOf({-1, 1}));
        user.sync();
        QCOMPARE(user.placeOf("West"), "-3, 0");
        QCOMPARE(user.undoText(), "Undo");

        user.dragPlaces({-3, 0}, {-1, -2}, Qt::ControlModifier);
        user.sync();
        user.key(Qt::Key_Up, Qt::ShiftModifier);
        QCOMPARE(user.undoText(), "Undo Nudge West");
        user.undo();
        QCOMPARE(user.placeOf("West"), "-1, -2");

        const QPoint origin = user.pixelOf({-1, -2});
        const int reach = static_cast<int>(Gizmo::reach);
        user.key(Qt::Key_E);
        user.dragPixels(origin + QPoint(reach, 0), origin + QPoint(3, -reach), Qt::ControlModifier);
        user.key(Qt::Key_R);
        user.dragPixels(origin + QPoint(0, -reach), origin + QPoint(0, -2 * reach));
        user.key(Qt::Key_W);
        user.dragPlaces({-3, -3}, {1, -4}, Qt::ControlModifier);
        QTRY_COMPARE(user.undoText(), "Undo Move Gull");
        QTRY_COMPARE(user.pixelInViewport(user.pixelOf({0.7, -4.2})), QColor(Qt::green));
        user.undo();

        user.stop();
        QTRY_COMPARE(user.offer(), "West|Transform.localPosition|(-3, 0, 0)|(-1, -2, 0)\n"
                                   "West|Transform.localRotation|0°|90°\n"
                                   "West|Transform.localScale|(1, 1, 1)|(2, 1, 1)");
        user.keep();
        QVERIFY2(user.blockOf("West").contains("quaternion.Euler(0, 0, 90deg)"),
                 qPrintable(user.blockOf("West")));
    }

    void undoBringsBackWhatWasDeletedThroughReloadsAndSeeks()
    {
        const Tinkerer user;
        user.playAndPause();
        user.select({path("Pallet.Parcel")});
        user.type("Crate.side", "4");
        user.key(Qt::Key_F10);
        const int tick = user.status().tick;
        user.select({path("Pallet")});
        user.key(Qt::Key_Delete);
        QCOMPARE(user.placeOf("Pallet.Parcel"), "");

        const QSignalSpy reloads(&user.workspace().game(), &RunningGame::reloaded);
        user.save("component First { }\n" +
                  user.text().replace("float side = 1;", "int nails; float side = 1;"));
        QTRY_COMPARE_WITH_TIMEOUT(reloads.size(), 1, 20000);
        user.workspace().game().seek(0);
        QTRY_COMPARE(user.textOf("playWord"), "REWOUND");
        user.undo();
        QCOMPARE(user.status().tick, tick);
        QCOMPARE(user.selected(), "Pallet");
        QCOMPARE(user.placeOf("Pallet.Parcel"), "0.5, 3");
        QCOMPARE(user.valueOf("Bollard", "Rope"), user.handleOf("Pallet.Parcel"));
        user.select({path("Pallet.Parcel")});
        QCOMPARE(user.control("Crate.side")->text(), "4");
        user.undo();
        QCOMPARE(user.control("Crate.side")->text(), "1");
        user.redo();

        user.key(Qt::Key_F5, Qt::ShiftModifier);
        QTRY_COMPARE(user.undoText(), "Undo");
        user.stop();
        QTRY_COMPARE(user.offer(), "Parcel|Crate.side|1|4");
        click(user.find<QPushButton>("discardChanges"));
        QCOMPARE(user.offer(), "");
        QVERIFY(!user.workspace().documents().isModified());
    }

    void whatComesAndGoesIsOfferedToo()
    {
        const Tinkerer user;
        QVERIFY(user.play());
        auto* palette = user.find<PaletteView>();
        const QModelIndex barge =
            palette->model()->match(palette->model()->index(0, 0), Qt::DisplayRole, "Barge").value(0);
        QVERIFY(barge.isValid());
        palette->scrollTo(barge);
        clickRow(palette, barge);
        QVERIFY(user.settle());
        user.clickAt({0, -3}, Qt::ControlModifier);
        user.key(Qt::Key_Escape);
        QTRY_COMPARE(user.pixelInViewport(user.pixelOf({-0.3, -3.3})), QColor(Qt::red));
        user.key(Qt::Key_F9);
        user.key(Qt::Key_D, Qt::ControlModifier);
        user.type("Transform.localPosition", "2", "x");

        user.select({path("West")});
        click(user.control<QPushButton>({}, "Add Component"));
        chooseFromList("Drift");
        user.sync();
        user.type("Drift.speed", "5");
        user.select({path("East")});
        click(user.control<QToolButton>("Drift", "More"));
        chooseFromMenu("Remove Component");
        QCOMPARE(user.valueOf("East", "Drift"), "");
        user.undo();
        QCOMPARE(user.valueOf("East", "Drift"), "0.001");
        user.redo();

        user.select({path("Bollard")});
        user.key(Qt::Key_D, Qt::ControlModifier);
        user.key(Qt::Key_Delete);
        user.select({path("Bollard"), path("Ferry.Flag")});
        user.key(Qt::Key_Delete);

        auto* tree = user.find<HierarchyView>();
        QTRY_VERIFY(user.rowInHierarchy("West").isValid() && !user.rowInHierarchy("Bollard").isValid());
        const QPoint west = tree->visualRect(user.rowInHierarchy("West")).center();
        drag(tree->viewport(), west, tree->visualRect(user.rowInHierarchy("Pallet")).center() - west);
        user.sync();
        QCOMPARE(user.valueOf("West", "Transform"), "(-3, -3, 0)");

        user.stop();
        QTRY_VERIFY(!user.offer().isEmpty());
        QCOMPARE(user.offer().section('\n', 0, 4), "Barge|Place||at (0, -3) in the scene\n"
                                                   "Barge|Duplicate||at (2, -3) in the scene\n"
                                                   "West|Add Drift||speed = 5\n"
                                                   "East|Remove Drift|its defaults|\n"
                                                   "Bollard|Delete|in the scene|");
        QVERIFY2(user.offer().section('\n', 5, 5).contains("prefab Barge"), qPrintable(user.offer()));
        QCOMPARE(user.offer().section('\n', 6), "West|Parent|in the scene|under Pallet");
        user.keep();
        QCOMPARE(user.steps(), 1);
        QVERIFY(user.settle());
        QCOMPARE(user.placeOf("Barge.Cargo") + ' ' + user.placeOf("Barge2.Cargo"), "0, -3 2, -3");
        QCOMPARE(user.placeOf("Pallet.West"), "-3, 0");
        QVERIFY(user.blockOf("West").contains("Drift { speed = 5 }") &&
                !user.blockOf("East").contains("Drift"));
        QVERIFY(!user.text().contains("Bollard"));
    }

    void cutAndPasteCarryTheNameAndTheValuesOfPlay()
    {
        const Tinkerer user;
        user.playAndPause();
        user.select({path("East")});
        user.type("Crate.side", "4.25");
        user.key(Qt::Key_X, Qt::ControlModifier);
        QTRY_VERIFY(QApplication::clipboard()->text().contains("side = 4.25"));
        QCOMPARE(user.placeOf("East"), "");
        user.key(Qt::Key_V, Qt::ControlModifier);
        QTRY_VERIFY(user.control("Crate.side") && user.control("Crate.side")->text() == "4.25");
        QCOMPARE(user.selected(), "East");

        user.stop();
        QTRY_VERIFY(user.offer().contains("East|Place"));
        user.keep();
        QVERIFY2(user.blockOf("East").contains("side = 4.25") && !user.text().contains("East2"),
                 qPrintable(user.text()));
    }

    void watchesFollowWhatIsBroughtBack()
    {
        const Tinkerer user;
        user.playAndPause();
        user.key(Qt::Key_F10);
        const int tick = user.status().tick;
        user.key(Qt::Key_F10);
        user.clickAt({-3, -3});
        const Selectable gull = user.workspace().selection().current();
        WatchList& watches = user.workspace().watches();
        watches.add({Watch::Kind::Trail, gull});
        watches.add({Watch::Kind::PauseOnChange, path("East"), {{}, {"Transform", true}, {"localPosition"}}});
        user.select({gull, path("East")});
        user.key(Qt::Key_Delete);
        user.undo();
        const Watch& trail = watches.entries().front().watch;
        QVERIFY(trail.subject != gull);
        QVERIFY(rowOf(user.workspace().game().report(), std::get<EntityRef>(trail.subject)));
        user.key(Qt::Key_F5);
        QTRY_VERIFY(toQString(user.workspace().game().report().pauseReason).contains("of East changed"));

        user.workspace().game().seek(tick);
        QTRY_VERIFY(trail.subject == gull);
    }

    void whatTakingOverDroppedIsOfferedUnticked()
    {
        const Tinkerer user;
        user.playAndPause();
        user.select({path("West")});
        user.type("Crate.side", "2");
        user.key(Qt::Key_F10);
        const int tick = user.status().tick;
        user.key(Qt::Key_F10);
        user.type("Crate.side", "3");
        user.key(Qt::Key_Delete);
        user.workspace().game().seek(tick);
        QTRY_COMPARE(user.textOf("playWord"), "REWOUND");
        user.key(Qt::Key_F5, Qt::ControlModifier);
        QTRY_COMPARE(user.workspace().playEditing().stepCount(), 1U);

        user.stop();
        QTRY_COMPARE(user.offer(), "West|Crate.side|1|2\n"
                                   "West|Delete|in the scene|(dropped when you took over)");
        user.keep();
        QVERIFY2(user.blockOf("West").contains("side = 2"), qPrintable(user.text()));
    }

    void withNothingToKeepThereIsNoOffer()
    {
        const Tinkerer user;
        user.playAndPause();
        user.dragPlaces({-3, 0}, {-1, -2});
        user.sync();
        user.undo();
        user.dragPlaces({-3, -3}, {1, -4});
        user.stop();
        QTRY_VERIFY(user.textOf("told").contains("Code spawned Gull"));
        QCOMPARE(user.offer(), "");
    }

    void closingAsksAboutChangesThatAreNotKept_data()
    {
        QTest::addColumn<bool>("keeps");
        QTest::newRow("keep") << true;
        QTest::newRow("discard") << false;
    }

    void closingAsksAboutChangesThatAreNotKept()
    {
        QFETCH(bool, keeps);
        const Tinkerer user;
        const auto answer = [&](const QString& about, QMessageBox::StandardButton button) {
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            auto* box = user.find<QMessageBox>();
            QVERIFY(box && QTest::qWaitForWindowExposed(box));
            QVERIFY2(box->text().contains(about), qPrintable(box->text()));
            click(box->button(button));
        };
        user.playAndPause();
        user.select({path("West")});
        user.type("Crate.side", "2");
        user.stop();
        QTRY_COMPARE(user.offer(), "West|Crate.side|1|2");

        QVERIFY(!user.window()->close());
        answer("while playing", QMessageBox::Cancel);
        QCOMPARE(user.offer(), "West|Crate.side|1|2");

        QVERIFY(!user.window()->close());
        const QPointer window(user.window());
        answer("while playing", keeps ? QMessageBox::Save : QMessageBox::Discard);
        if (keeps) {
            QVERIFY(user.blockOf("West").contains("side = 2"));
            answer("Save your edits", QMessageBox::Discard);
        }
        QTRY_VERIFY(!window || !window->isVisible());
    }
};

TIDEPOOL_TEST(LiveEditingTest)

} // namespace tidepool

#include "live_editing_test.moc"
