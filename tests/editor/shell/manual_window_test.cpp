#include "editor/project/new_game.h"
#include "editor/welcome/manual_page.h"
#include "editor/welcome/manual_window.h"
#include "editor/widgets/controls.h"
#include "tests/editor/open_editor.h"

#include <QAbstractTextDocumentLayout>
#include <QScrollBar>
#include <QSignalSpy>
#include <QToolButton>

namespace tidepool {

class ManualWindowTest : public QObject {
    Q_OBJECT

    static QString checkout() { return QDir::cleanPath(EDITOR_TEST_GAMES "/../../.."); }

private slots:
    void itIsFoundInACheckoutAndWhereItIsInstalled()
    {
        const QTemporaryDir prefix;
        QCOMPARE(manualFolderNear(checkout() + "/app"), checkout() + "/docs");
        QCOMPARE(manualFolderNear(prefix.filePath("bin")), prefix.filePath("share/doc/tidepool/manual"));

        ManualWindow missing(prefix.path());
        missing.showPage("README.md");
        QVERIFY(missing.findChild<ManualPage*>()->toPlainText().contains(prefix.filePath("README.md")));
    }

    void linksLeadToHeadingsAndBackAndPicturesFit()
    {
        ManualWindow window(checkout() + "/docs");
        window.resize(500, 400);
        window.showPage("first-scene.md");
        QVERIFY(QTest::qWaitForWindowExposed(&window));
        auto* page = window.findChild<ManualPage*>();
        QVERIFY(page->toPlainText().startsWith("Your first scene"));
        QCOMPARE(page->horizontalScrollBar()->maximum(), 0);

        emit page->anchorClicked(QUrl("editor/timeline.md#stepping-by-system"));
        QTextCursor heading = page->document()->find(QRegularExpression("^Stepping by system$"));
        QVERIFY(!heading.isNull());
        QVERIFY(std::abs(page->cursorRect(heading).top()) < 40);
        click(window.findChild<QToolButton*>("Back"));
        QVERIFY(page->toPlainText().startsWith("Your first scene"));
    }

    void aPageOfLongTablesIsNotLaidOutWhileItIsRead()
    {
        ManualWindow window(checkout() + "/docs");
        window.showPage("first-scene.md");
        auto* page = window.findChild<ManualPage*>();
        const QSignalSpy layouts(page->document()->documentLayout(), &QAbstractTextDocumentLayout::update);
        window.showPage("built-ins.md");
        QCOMPARE_LT(layouts.size(), 50);
        QTRY_VERIFY(page->verticalScrollBar()->maximum() > 0);
    }

    void eachExampleHasAPicture()
    {
        for (const Example& example : bundledExamples())
            QCOMPARE(QImage(":/example_pictures/" + toQString(example.name) + ".png").size(),
                     QSize(192, 108));
    }
};

TIDEPOOL_TEST(ManualWindowTest)

} // namespace tidepool

#include "manual_window_test.moc"
