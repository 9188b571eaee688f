#include "editor/code/source_view.h"
#include "editor/widgets/wording.h"
#include "tests/editor/shell/every_panel.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QLabel>
#include <QMessageBox>
#include <QTextDocument>
#include <QToolTip>
#include <QWindow>

namespace tidepool {

/// Wherever text from a game shows, it shows as it was written.
class PlainTextTest : public QObject {
    Q_OBJECT

    static constexpr auto markup = "<b>R&D<img src=x>";

    /// As Qt would read it.
    static QString shownBy(const QLabel& label)
    {
        label.ensurePolished();
        if (label.textFormat() == Qt::PlainText)
            return label.text();
        QTextDocument document;
        document.setHtml(label.text());
        return document.toPlainText();
    }

    static QLabel* toolTipOnShow()
    {
        for (QWidget* window : QApplication::topLevelWidgets()) {
            if (window->windowType() == Qt::ToolTip && window->isVisible())
                return qobject_cast<QLabel*>(window);
        }
        return nullptr;
    }

    void check(const QString& kind, const QString& source, const QString& shown)
    {
        if (!source.contains("src=x"))
            return;
        m_seen << kind;
        QVERIFY2(shown.contains(markup), qPrintable(kind + ": " + source));
    }

    void checkMnemonics(const QString& kind, const QString& text)
    {
        check(kind, text, QString(text).replace(QRegularExpression("&(.)"), R"(\1)"));
    }

    void checkToolTip(const QString& text)
    {
        if (!text.contains("src=x"))
            return;
        QToolTip::showText({50, 50}, text);
        check("tooltip", text, shownBy(*toolTipOnShow()));
    }

    void sweep(const QWidget& window)
    {
        for (const QWidget* widget : window.findChildren<QWidget*>()) {
            checkToolTip(widget->toolTip());
            if (const auto* label = qobject_cast<const QLabel*>(widget))
                check(label->textFormat() == Qt::RichText ? "rich label" : "label", label->text(),
                      shownBy(*label));
            if (const auto* button = qobject_cast<const QAbstractButton*>(widget))
                checkMnemonics("button", button->text());
            const auto* tabs = qobject_cast<const QTabBar*>(widget);
            for (int tab = 0; tabs && tab < tabs->count(); ++tab) {
                checkMnemonics("tab", tabs->tabText(tab));
                checkToolTip(tabs->tabToolTip(tab));
            }
        }
        for (const QAction* action : window.findChildren<QAction*>())
            checkMnemonics("action", action->text());
    }

    QSet<QString> m_seen;

private slots:
    void aGameFullOfMarkup()
    {
        OpenEditor editor("scene Main { }");
        const QString folder = editor.pathOfFile(QString("../") + markup);
        editor.save(QString(R"(settings { startScene = Level; title = "%1 [*]"; }
/// %1
component Sign {
    /// %1
    string words = "%1";
    int age;
}
/// %1
system Read(mut Sign sign) {
    sign.age += 1;
    Debug.Log(sign.words);
    Debug.Assert(sign.age < 3, "%1");
}
prefab Level { entity Post { Sign; } }
)")
                        .arg(markup),
                    QString("../%1/%1.tide").arg(markup));
        QVERIFY(editor.launcher().open(toPath(folder)));
        QVERIFY(activate(editor.window()));
        QTRY_VERIFY_WITH_TIMEOUT(editor.workspace().game().report().program, 20000);
        QVERIFY(editor.window()->windowHandle()->title().startsWith(markup + QString(" [*]")));

        editor.clickInHierarchy("Post");
        QVERIFY(editor.play());
        QTRY_COMPARE(editor.state(), PlayState::Faulted);
        editor.workspace().tell(markup);
        visitEveryPanel(editor, [&](const QString&, const QWidget& panel) { sweep(panel); });
        auto* code = editor.find<SourceView>();
        code->goToLine(3, 12);
        code->setFocus();
        press(code, Qt::Key_I, Qt::ControlModifier);
        QTRY_VERIFY(editor.textOf("hoverTip").contains("src=x"));
        sweep(*editor.window());

        editor.launcher().showWelcome();
        sweep(*editor.launcher().window());
        QCOMPARE(m_seen, QSet<QString>({"label", "rich label", "tooltip", "button", "tab", "action"}));
        QToolTip::hideText();
    }

    void aLabelThatNobodyThoughtOfIsPlain()
    {
        QMessageBox box(QMessageBox::NoIcon, "Title", markup);
        box.ensurePolished();
        QCOMPARE(shownBy(*box.findChild<QLabel*>("qt_msgbox_label")), markup);
        QCOMPARE(shownBy(QLabel(markup)), markup);
    }

    void aLongToolTipWraps()
    {
        for (const int words : {40, 90}) {
            QToolTip::showText({50, 50}, QString("word ").repeated(words));
            const QLabel& tip = *toolTipOnShow();
            QVERIFY(tip.width() < 600 && tip.wordWrap());
            QCOMPARE(tip.height(), tip.heightForWidth(tip.width()));
        }
        QToolTip::hideText();
    }
};

TIDEPOOL_TEST(PlainTextTest)

} // namespace tidepool

#include "plain_text_test.moc"
