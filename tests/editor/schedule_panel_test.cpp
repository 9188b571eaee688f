#include "editor/code/source_view.h"
#include "editor/schedule/schedule_view.h"
#include "tests/editor/open_editor.h"

#include <QLabel>
#include <QTextBlock>
#include <QTextDocumentFragment>
#include <QToolButton>

#include <algorithm>

namespace tidepool {

class SchedulePanelTest : public QObject {
    Q_OBJECT

    template <class Item>
    static std::vector<Item*> itemsOf(const ScheduleView& view)
    {
        std::vector<Item*> found;
        for (QGraphicsItem* item : view.scene()->items(Qt::AscendingOrder)) {
            if (auto* wanted = qgraphicsitem_cast<Item*>(item))
                found.push_back(wanted);
        }
        return found;
    }

    static QString explanationIn(const OpenEditor& editor)
    {
        return QTextDocumentFragment::fromHtml(editor.textOf("explanation")).toPlainText();
    }

private slots:
    void aWaitIsLabelledExplainedAndLinked()
    {
        const OpenEditor editor(testGame("lanterns"));
        auto* view = editor.find<ScheduleView>();
        QTRY_COMPARE(itemsOf<WaitArrow>(*view).size(), 1U);
        const WaitArrow* arrow = itemsOf<WaitArrow>(*view).front();
        QCOMPARE(arrow->label(), "both write Oil");
        QVERIFY(view->viewport()->rect().contains(
            view->mapFromScene(view->scene()->itemsBoundingRect()).boundingRect()));

        click(view->viewport(), view->mapFromScene(arrow->labelBox().center()));
        QVERIFY2(
            explanationIn(editor).startsWith("Refill waits for Burn because Burn and Refill both write Oil. "
                                             "Filtering on Lit does not part them"),
            qPrintable(explanationIn(editor)));

        auto* sentence = editor.find<QLabel>("explanation");
        sentence->setFocus(Qt::TabFocusReason);
        press(sentence, Qt::Key_Tab);
        press(sentence, Qt::Key_Return);
        QVERIFY(editor.find<SourceView>()->isVisible());
        QVERIFY(editor.find<SourceView>()->textCursor().block().text().startsWith("system Refill"));

        click(view->viewport(), view->mapFromScene(itemsOf<SystemCard>(*view).front()->pos()));
        QVERIFY(explanationIn(editor).startsWith("Burn waits for nothing."));
    }

    void everyStageIsOneColumn()
    {
        const OpenEditor editor(
            "scene Main { }\n"
            "system A() { }\n[After(A)] system B() { }\n[After(B)] system C() { }\n"
            "system Early() { }\n[After(C, Early)] system Late() { }\nsystem Alone() { }\n"
            "[After(Alone)] system Second() { }\n[After(A, C)] system Implied() { }\n");
        auto* view = editor.find<ScheduleView>();
        QTRY_COMPARE(itemsOf<SystemCard>(*view).size(), 8U);
        QCOMPARE(itemsOf<WaitArrow>(*view).size(), 6U);
        for (const SystemCard* first : itemsOf<SystemCard>(*view)) {
            for (const SystemCard* second : itemsOf<SystemCard>(*view)) {
                QCOMPARE(first->x() < second->x() - 1, first->stage() < second->stage());
                QVERIFY(first == second || !first->collidesWithItem(second));
            }
        }
    }

    void panAndZoomOutlastPlayUntilFit()
    {
        const OpenEditor editor(testGame("lanterns"));
        auto* view = editor.find<ScheduleView>();
        QTRY_COMPARE(itemsOf<SystemCard>(*view).size(), 2U);
        const auto origin = [view] { return view->mapFromScene(QPointF()); };
        const QPoint fitted = origin();

        drag(view->viewport(), {8, 8}, {40, 20});
        QCOMPARE(origin(), fitted + QPoint(40, 20));
        const double scale = view->transform().m11();
        click(editor.find<QToolButton>("Zoom in"));
        QVERIFY(editor.play());
        QCOMPARE(view->transform().m11(), scale * 1.25);

        click(editor.find<QToolButton>("Fit the graph"));
        QCOMPARE(origin(), fitted);
    }
};

TIDEPOOL_TEST(SchedulePanelTest)

} // namespace tidepool

#include "schedule_panel_test.moc"
