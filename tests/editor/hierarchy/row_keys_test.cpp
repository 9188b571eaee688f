#include "editor/project/captions.h"
#include "tests/editor/hierarchy/tree_editor.h"

namespace tidepool {

/// Its functions share one editor, and do without the mouse.
class RowKeysTest : public QObject {
    Q_OBJECT

    void chord(Qt::Key key) const { m_editor->key(key, Qt::ControlModifier | Qt::ShiftModifier); }
    void goToMatch(const QString& typed) const
    {
        m_editor->key(Qt::Key_F, Qt::ControlModifier);
        m_editor->type(typed);
        m_editor->key(Qt::Key_Return);
    }
    void clearSearch() const
    {
        m_editor->key(Qt::Key_F, Qt::ControlModifier);
        m_editor->key(Qt::Key_Escape);
        m_editor->key(Qt::Key_Down);
    }
    Entity liveParentOf(const QString& entity) const
    {
        const EntityRef live = *m_editor->workspace().scene().entityOf(TreeEditor::pathOf(entity));
        return rowOf(m_editor->workspace().game().report(), live)->parent;
    }

    std::optional<TreeEditor> m_editor;

private slots:
    void initTestCase() { m_editor.emplace(); }
    void cleanupTestCase() { m_editor.reset(); }

    void aSearchLeadsToItsFirstMatch()
    {
        m_editor->key(Qt::Key_1, Qt::AltModifier);
        goToMatch("dinghy");
        QVERIFY(m_editor->tree()->hasFocus());
        QCOMPARE(m_editor->marked(), "Dinghy");
        clearSearch();
    }

    void keysReorderAndReparent()
    {
        chord(Qt::Key_Up);
        QCOMPARE(m_editor->listed(), "Pier Pier.Dinghy Pier.Post Pier.Tender Buoy Ferry");
        chord(Qt::Key_Up);
        QCOMPARE(m_editor->steps(), 1);
        m_editor->key(Qt::Key_Down, Qt::ShiftModifier);
        chord(Qt::Key_Down);
        QCOMPARE(m_editor->listed(), "Pier Pier.Tender Pier.Dinghy Pier.Post Buoy Ferry");
        chord(Qt::Key_Left);
        chord(Qt::Key_Left);
        QCOMPARE(m_editor->listed(), "Pier Pier.Tender Dinghy Post Buoy Ferry");
        chord(Qt::Key_Right);
        QCOMPARE(m_editor->listed(), "Pier Pier.Tender Pier.Dinghy Pier.Post Buoy Ferry");
        QCOMPARE(m_editor->marked(), "Dinghy Post");
    }

    void anEntityIsChosenWithoutLosingTheSelection()
    {
        chord(Qt::Key_M);
        m_editor->key(Qt::Key_Home);
        m_editor->key(Qt::Key_Escape);
        QVERIFY(m_editor->tree()->selectionModel()->isSelected(m_editor->tree()->currentIndex()));

        chord(Qt::Key_M);
        goToMatch("buoy");
        m_editor->key(Qt::Key_Return);
        clearSearch();
        QCOMPARE(m_editor->listed(), "Pier Pier.Tender Buoy Buoy.Dinghy Buoy.Post Ferry");
    }

    void theyReparentWhileTheGamePlays()
    {
        QVERIFY(m_editor->catchUp() && m_editor->play());
        m_editor->key(Qt::Key_F9);
        QTRY_COMPARE(m_editor->state(), PlayState::Paused);
        m_editor->key(Qt::Key_1, Qt::AltModifier);
        const Entity top = liveParentOf("Buoy");
        QVERIFY(liveParentOf("Buoy.Post") != top);
        chord(Qt::Key_Left);
        QTRY_VERIFY(liveParentOf("Buoy.Post") == top);
    }
};

TIDEPOOL_TEST(RowKeysTest)

} // namespace tidepool

#include "row_keys_test.moc"
