#include "tests/editor/viewport/open_viewport.h"

namespace tidepool {

class ViewportSelectionTest : public QObject {
    Q_OBJECT

private slots:
    void clicksSelectToggleAndGoDeeper()
    {
        const OpenViewport editor;
        editor.clickAt({-3, 0});
        QCOMPARE(editor.selected(), "West");
        editor.clickAt({3, 0}, Qt::ShiftModifier);
        QCOMPARE(editor.selected(), "East West");
        editor.clickAt({-3, 0}, Qt::ControlModifier);
        QCOMPARE(editor.selected(), "East");

        editor.clickAt({0.3, 3});
        const QString top = editor.selected();
        editor.clickAt({0.3, 3}, Qt::AltModifier);
        QCOMPARE((std::set{top, editor.selected()}), (std::set<QString>{"Pallet", "Parcel"}));

        editor.clickAt({0, -2});
        QCOMPARE(editor.selected(), "");
    }

    void anInstanceIsSelectedWholeUntilADoubleClick()
    {
        const OpenViewport editor;
        editor.clickAt({-3.35, 2.65});
        QCOMPARE(editor.selected(), "Ferry");
        QTest::mouseDClick(editor.window()->windowHandle(), Qt::LeftButton, {},
                           editor.view()->mapTo(editor.window(), editor.pixelOf({-3.35, 2.65})));
        QCOMPARE(editor.selected(), "Cargo");
    }

    void aBoxSelectsWhatItTouches()
    {
        const OpenViewport editor;
        editor.dragPlaces({4, 1}, {2, -4});
        QCOMPARE(editor.selected(), "Bollard East");
        editor.dragPlaces({-4, 1}, {-3.4, 0.4}, Qt::ShiftModifier);
        QCOMPARE(editor.selected(), "Bollard East West");

        editor.beginDrag(editor.pixelOf({-4, -4}), editor.pixelOf({-2, -2}));
        press(editor.window(), Qt::Key_Escape);
        editor.endDrag(editor.pixelOf({-2, -2}));
        QCOMPARE(editor.selected(), "Bollard East West");
    }

    void whatDrawsNothingHasAMarkerAndReferencesHaveArrows()
    {
        const OpenViewport editor;
        editor.clickAt({3, -3});
        QCOMPARE(editor.selected(), "Bollard");
        press(editor.window(), Qt::Key_Q);
        const QColor onArrow = editor.pixelInViewport(editor.pixelOf({3, -0.5}) + QPoint(0, 11));
        QVERIFY2(onArrow.blue() > 200, qPrintable(onArrow.name()));
    }

    void aCrowdGetsOnlyTheMarkersThatCanBeToldApart()
    {
        const OpenViewport editor("component Mote { float2 position; } scene Main { }"
                                  "event(Spawned) Fill(with Main) { for (var i = 0; i < 10000; i++) "
                                  "Spawn(Mote { position = float2(i % 100, i / 100) }); }"
                                  "view Sky() { Draw.Clear(Color.black); }");
        QCOMPARE(editor.view()->sight().survey().spots.size(), 10000U);
        QVERIFY(editor.view()->sight().markers().size() >= 49 &&
                editor.view()->sight().markers().size() <= 81);
    }

    void lockedAndHiddenEntitiesLetClicksThrough()
    {
        const OpenViewport editor;
        editor.workspace().marks().set(EntityMarks::Mark::Locked, std::array{OpenViewport::path("West")},
                                       true);
        editor.workspace().marks().set(EntityMarks::Mark::Hidden, std::array{OpenViewport::path("Pallet")},
                                       true);
        QVERIFY(editor.pixelInViewport(editor.pixelOf({0.3, 3.3})).red() < 50);
        QVERIFY(editor.pixelInViewport(editor.pixelOf({-3.3, 0.3})).red() > 200);
        editor.clickAt({-3, 0});
        QCOMPARE(editor.selected(), "");
        editor.dragPlaces({-4, -1}, {4, 4});
        QCOMPARE(editor.selected(), "East Ferry");

        QVERIFY(editor.play());
        QCOMPARE(editor.pixelInViewport(editor.pixelOf({0.3, 3.3})), QColor(Qt::red));
    }

    void pickingTakesOneClickAndKeepsTheSelection()
    {
        const OpenViewport editor;
        editor.clickAt({3, 0});
        std::vector<Selectable> picked;
        const auto note = [&](const Selectable& entity) { picked.push_back(entity); };
        editor.workspace().picking().begin(this, note);
        editor.clickAt({-3, 0});
        QCOMPARE(editor.selected(), "East");

        editor.workspace().picking().begin(this, note);
        press(editor.window(), Qt::Key_Escape);
        editor.clickAt({-3, -3});
        QCOMPARE(editor.selected(), "Bell");
        QVERIFY(picked == std::vector<Selectable>{OpenViewport::path("West")});
    }
};

TIDEPOOL_TEST(ViewportSelectionTest)

} // namespace tidepool

#include "viewport_selection_test.moc"
