#include "editor/project/edges/link_menu.h"
#include "editor/viewport/arrows/arrow_menus.h"
#include "editor/viewport/arrows/arrow_painting.h"
#include "editor/widgets/wording.h"
#include "tests/editor/viewport/open_viewport.h"

#include <QApplication>
#include <QMenu>
#include <QSignalSpy>

namespace tidepool {

class ArrowsTest : public QObject {
    Q_OBJECT

    static constexpr glm::dvec2 flagship{-3, 0};
    static constexpr glm::dvec2 tanker{3, 0};
    static constexpr glm::dvec2 trawler{0, -3};
    static constexpr auto trawlerFollows = "Trawler Follows Tanker";

    static QString textOf(const OpenViewport& editor, const Arrow& arrow)
    {
        Workspace& workspace = editor.workspace();
        const Program& program = *editor.view()->sight().program();
        return QStringList{entityNameOf(workspace, workspace.scene().itemOf(arrow.link.from)),
                           arrow.link.relationship ? toQString(program[*arrow.link.relationship].type->name)
                                                   : "holds",
                           entityNameOf(workspace, workspace.scene().itemOf(arrow.link.to))}
            .join(' ');
    }

    /// Sorted. One that is stressed ends in `!`.
    static QStringList arrowsOf(const OpenViewport& editor)
    {
        QStringList arrows;
        for (const Arrow& arrow : editor.view()->arrows().arrows)
            arrows << textOf(editor, arrow) + (arrow.isStressed ? "!" : "");
        arrows.sort();
        return arrows;
    }

    static QPoint middleOf(const OpenViewport& editor, const QString& text)
    {
        for (const Arrow& arrow : editor.view()->arrows().arrows) {
            if (textOf(editor, arrow) == text)
                return arrow.shape.pointOn(editor.view()->rect(), 0.5)->toPoint();
        }
        return {};
    }

    static void rightClick(const OpenViewport& editor, QPoint pixel)
    {
        QTest::mouseClick(editor.window()->windowHandle(), Qt::RightButton, {},
                          editor.view()->mapTo(editor.window(), pixel));
    }

    static void chooseArrows(const OpenViewport& editor, const QString& entry)
    {
        click(editor.find<QWidget>("Arrows"));
        chooseFromMenu(entry);
    }

private slots:
    void eachEdgeHasAnArrowOfItsOwn()
    {
        const OpenViewport editor(testGame("escort"));
        const QStringList all{"Escort Follows Flagship", "Escort Signals Flagship", "Flagship Signals Escort",
                              "Harbour.Pilot Signals Harbour.Pilot", "Tanker Follows Escort"};
        QCOMPARE(arrowsOf(editor), all);
        for (const QString& text : all) {
            for (const QString& other : all)
                QVERIFY(other == text ||
                        (middleOf(editor, text) - middleOf(editor, other)).manhattanLength() > 15);
            const Arrow* arrow = editor.view()->arrows().arrowAt(middleOf(editor, text));
            QVERIFY(arrow);
            QCOMPARE(textOf(editor, *arrow), text);
        }
    }

    void anArrowIsPaintedInTheColourOfItsRelationship()
    {
        const OpenViewport editor(testGame("escort"));
        const auto colorOf = [&](const std::string& name) {
            const Program& program = *editor.view()->sight().program();
            return colorOfRelationship(program, *program.findComponent(name));
        };
        const QColor follows = colorOf("Follows");
        QVERIFY(follows != colorOf("Signals"));
        editor.clickAt(tanker);
        const QPoint onShaft = editor.pixelOf({0.9, 0});
        // The line lies between two rows of pixels, or wholly covers just one.
        QTRY_VERIFY(editor.pixelInViewport(onShaft) == follows ||
                    editor.pixelInViewport(onShaft - QPoint(0, 1)) == follows);

        editor.save("component Cargo { int tons; }\n" + testGame("escort"));
        QTRY_VERIFY(editor.view()->sight().program()->findComponent("Cargo"));
        QCOMPARE(colorOf("Follows"), follows);
    }

    void theMenuChoosesWhichAreDrawn()
    {
        const OpenViewport editor(testGame("escort"));
        chooseArrows(editor, "Signals");
        editor.clickAt(tanker);
        QCOMPARE(arrowsOf(editor), (QStringList{"Escort Follows Flagship", "Tanker Follows Escort!"}));
        chooseArrows(editor, "Arrows of the Selection");
        QCOMPARE(arrowsOf(editor), QStringList{"Tanker Follows Escort!"});
        QCOMPARE(ArrowChoices(editor.workspace(), nullptr).settings(), editor.view()->toolSettings().arrows);
        chooseArrows(editor, "No Arrows");
        QCOMPARE(arrowsOf(editor), QStringList());
    }

    void aReferenceHasAnArrowAndAParentHasNone()
    {
        const OpenViewport editor;
        QCOMPARE(arrowsOf(editor), QStringList{"Bollard holds East"});
        chooseArrows(editor, "References in Fields");
        QCOMPARE(arrowsOf(editor), QStringList());
    }

    void theLinkToolAsksWhichRelationship()
    {
        const OpenViewport editor(testGame("escort"));
        press(editor.window(), Qt::Key_L);
        editor.dragPlaces(trawler, tanker);
        chooseFromMenu("Follows");
        QVERIFY(editor.blockOf("Trawler").endsWith("Follows(Tanker);"));
        QCOMPARE(editor.steps(), 1);
        QTRY_VERIFY(arrowsOf(editor).contains(trawlerFollows));
        QCOMPARE(editor.placeOf("Trawler"), "0, -3");

        editor.workspace().editing().undo();
        QCOMPARE(editor.text(), testGame("escort"));
        QTRY_VERIFY(!arrowsOf(editor).contains(trawlerFollows));
    }

    void theOnlyRelationshipThatFitsLinksTheWholeSelection()
    {
        const OpenViewport editor(testGame("escort")
                                      .replace("[Exclusive] relationship Follows", "local relationship Marks")
                                      .replace("Follows(", "Signals(")
                                      .replace("Signals(Flagship); Signals", "Signals"));
        press(editor.window(), Qt::Key_L);
        editor.clickAt(flagship);
        editor.clickAt(trawler, Qt::ShiftModifier);
        editor.dragPlaces(trawler, tanker);
        QVERIFY(!QApplication::activePopupWidget());
        QVERIFY(editor.blockOf("Trawler").contains("Signals(Tanker);"));
        QVERIFY(editor.blockOf("Flagship").contains("Signals(Tanker);"));
        QCOMPARE(editor.steps(), 1);
    }

    void aDragThatIsGivenUpLinksNothing()
    {
        const OpenViewport editor(testGame("escort"));
        press(editor.window(), Qt::Key_L);
        editor.beginDrag(editor.pixelOf(trawler), editor.pixelOf(tanker));
        press(editor.window(), Qt::Key_Escape);
        editor.endDrag(editor.pixelOf(tanker));
        editor.dragPlaces(trawler, {3, -3});
        editor.dragPlaces(trawler, {0.25, -3});
        QVERIFY(!QApplication::activePopupWidget());
        QCOMPARE(editor.steps(), 0);
    }

    void aGameWithoutRelationshipsSaysHowToGetOne()
    {
        const OpenViewport editor;
        const QSignalSpy told(&editor.workspace(), &Workspace::told);
        press(editor.window(), Qt::Key_L);
        editor.dragPlaces({-3, 0}, {3, 0});
        QCOMPARE(told.size(), 1);
        QVERIFY(told.first().first().toString().contains("relationship Likes"));
    }

    void anArrowLeadsToItsEndsAndCanBeRemoved()
    {
        const OpenViewport editor(testGame("escort"));
        rightClick(editor, middleOf(editor, "Tanker Follows Escort"));
        chooseFromMenu("Go to Target: Escort");
        QCOMPARE(editor.selected(), "Escort");

        editor.view()->camera().pan({editor.view()->width() - editor.pixelOf({2, 0}).x(), 0});
        QVERIFY(editor.settle());
        QVERIFY(!editor.view()->rect().contains(editor.pixelOf(tanker)));
        rightClick(editor, middleOf(editor, "Tanker Follows Escort"));
        chooseFromMenu("Go to Source: Tanker");
        QCOMPARE(editor.selected(), "Tanker");
        QTRY_VERIFY(editor.view()->rect().contains(editor.pixelOf(tanker)));

        rightClick(editor, middleOf(editor, "Escort Signals Flagship"));
        chooseFromMenu("Remove Signals Edge");
        QVERIFY(editor.blockOf("Escort").endsWith("Follows(Flagship);"));
        QCOMPARE(editor.steps(), 1);
    }

    void arrowsFollowLiveEditsAndRewinding()
    {
        const OpenViewport editor(testGame("escort"));
        QVERIFY(editor.play());
        press(editor.window(), Qt::Key_2, Qt::ControlModifier);
        press(editor.window(), Qt::Key_L);
        QTRY_COMPARE(arrowsOf(editor).size(), 5);
        editor.dragPlaces(trawler, tanker);
        chooseFromMenu("Follows");
        QTRY_VERIFY(arrowsOf(editor).contains(trawlerFollows));
        QCOMPARE(editor.text(), testGame("escort"));

        rightClick(editor, middleOf(editor, "Tanker Follows Escort"));
        chooseFromMenu("Remove Follows Edge");
        QTRY_VERIFY(!arrowsOf(editor).contains("Tanker Follows Escort"));

        editor.workspace().game().seek(0);
        QTRY_VERIFY(!arrowsOf(editor).contains(trawlerFollows));
        QVERIFY(arrowsOf(editor).contains("Tanker Follows Escort"));
    }

    void ofACrowdOnlyASampleIsDrawnButAllOfTheSelections()
    {
        const OpenViewport editor(R"(
            component Dot { float2 position; }
            [Sparse] relationship Knows { }
            scene Main { }
            event(Spawned) Fill(with Main)
            {
                mut var last = Spawn(Dot { position = float2(-4, -4) });
                for (mut var i = 0; i < 10000; i++)
                    last = Spawn(Dot { position = float2(i % 100, i / 100) * 0.06 - 3 }, Knows(last));
            }
            view Aim() { Draw.SetCamera(float2(0), 5); })");
        const ArrowLayout crowd = editor.view()->arrows();
        QCOMPARE(crowd.arrows.size() + crowd.leftOut, 10000);
        QVERIFY(crowd.arrows.size() > 500 && crowd.arrows.size() <= ArrowLayout::mostHairlines);
        std::array<int, 10> byThousand{};
        for (const Arrow& arrow : crowd.arrows)
            ++byThousand[arrow.link.from.entity.slot() / 1000 % 10];
        QVERIFY(std::ranges::max(byThousand) < 2 * std::ranges::min(byThousand));

        editor.clickAt({-4, -4});
        const Arrow& selected = editor.view()->arrows().arrows.back();
        QVERIFY(selected.isStressed && !selected.isHairline);
    }
};

TIDEPOOL_TEST(ArrowsTest)

} // namespace tidepool

#include "arrows_test.moc"
