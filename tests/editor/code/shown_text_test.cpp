#include "editor/code/text/code_buffer.h"
#include "tests/support/test.h"

#include <QCoreApplication>

#include <array>
#include <random>

namespace tidepool {

class ShownTextTest : public QObject {
    Q_OBJECT

private slots:
    void anyEditLeavesTheBytesAndTheDocumentInStep()
    {
        const std::array pieces{"a", "b ", "\n", "\r\n",         "\r", "\xC3",    "\xA9",
                                "é", "🌊", "🌋", "\xE2\x80\xA9", "/*", "\xC2\xA0"};
        const std::array<QString, 7> insertions{"", "x", "\n", "🌊", "🌋", "*/", "one\ntwo"};
        std::mt19937 random(6);
        for (int round = 0; round < 60; ++round) {
            std::string bytes = round % 3 == 0 ? "\xEF\xBB\xBF" : "";
            for (int piece = 0; piece < round % 20; ++piece)
                bytes += pieces[random() % pieces.size()];
            CodeBuffer buffer(SourceFile("a.tide", bytes, SourceOrigin::Game, {}), true);
            for (int edit = 0; edit < 8; ++edit) {
                QTextCursor cursor(buffer.document());
                cursor.movePosition(QTextCursor::Right, QTextCursor::MoveAnchor,
                                    static_cast<int>(random() % 12));
                cursor.movePosition(QTextCursor::Right, QTextCursor::KeepAnchor,
                                    static_cast<int>(random() % 3));
                const std::string before = buffer.bytes();
                TextWalker walker(before);
                const std::string head = before.substr(0, walker.offsetOf(cursor.selectionStart()));
                const std::string tail = before.substr(walker.offsetOf(cursor.selectionEnd()));
                const QString& inserted = insertions[random() % insertions.size()];
                cursor.insertText(inserted);
                QCoreApplication::sendPostedEvents();

                QVERIFY(buffer.bytes().starts_with(head) && buffer.bytes().ends_with(tail));
                QCOMPARE(buffer.text(), shownText(buffer.bytes()));
                QCOMPARE(buffer.document()->toRawText().replace(QChar::ParagraphSeparator, '\n'),
                         buffer.text());
            }
        }
    }

    void aPositionStaysWithItsLineBetweenTwoChanges()
    {
        const QString before = "one\ntwo\nthree\nfour\n";
        const QString after = "zero\nONE\ntwo\nthree\nFOUR!\n";
        const TextDrift drift(before, after);
        QCOMPARE(drift.carry(static_cast<int>(before.indexOf("ree"))), after.indexOf("ree"));
        QCOMPARE(TextDrift("a = 10;\n", "a = 2345;\n").carry(5), 5);
    }
};

TIDEPOOL_TEST(ShownTextTest)

} // namespace tidepool

#include "shown_text_test.moc"
