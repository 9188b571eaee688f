#include "editor/widgets/controls.h"
#include "editor/widgets/keyboard_manners.h"
#include "editor/widgets/tab_order.h"
#include "tests/editor/open_editor.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSignalSpy>
#include <QToolButton>

namespace tidepool {

/// On a form with a top row, a column at the left and one at the right, made in another order than that.
class FocusTest : public QObject {
    Q_OBJECT

    QWidget* named(const QString& name) const { return m_form->findChild<QWidget*>(name); }
    static QString focused()
    {
        return QApplication::focusWidget() ? QApplication::focusWidget()->objectName() : QString();
    }
    QString walk(Qt::Key key, int steps) const
    {
        QStringList names;
        while (names.size() < steps) {
            press(m_form.get(), key);
            names << focused();
        }
        return names.join(' ');
    }

    std::optional<KeyboardManners> m_manners;
    std::unique_ptr<QDialog> m_form;

private slots:
    void initTestCase()
    {
        m_manners.emplace(nullptr);
        m_form = std::make_unique<InReadingOrder<QDialog>>();
        const auto add = [this](QWidget* widget, const char* name) {
            widget->setParent(m_form.get());
            widget->setObjectName(name);
        };
        add(new QLineEdit, "lower");
        add(new QPushButton, "right");
        add(makeToolButton(new QAction(m_form.get())), "top");
        add(new QPushButton, "upper");
        named("right")->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);

        QBoxLayout* left = makeColumn();
        left->addWidget(named("upper"));
        left->addWidget(named("lower"));
        QBoxLayout* sides = makeRow();
        sides->addLayout(left);
        sides->addWidget(named("right"));
        QBoxLayout* all = makeColumn(m_form.get());
        all->addWidget(named("top"));
        all->addLayout(sides);
        m_form->show();
        QVERIFY(activate(m_form.get()));
    }
    void init() { named("top")->setFocus(); }
    void cleanupTestCase()
    {
        m_form.reset();
        m_manners.reset();
    }

    void tabGoesByWhatIsSeen()
    {
        QCOMPARE(walk(Qt::Key_Tab, 4), "upper lower right top");
        QCOMPARE(walk(Qt::Key_Backtab, 4), "right lower upper top");
    }

    void enterPressesAToolButtonAndLeavesItsDialogOpen()
    {
        const QSignalSpy pressed(m_form->findChild<QAction*>(), &QAction::triggered);
        press(m_form.get(), Qt::Key_Return);
        QCOMPARE(pressed.size(), 1);
        QVERIFY(m_form->isVisible());
    }

    void aMenuThatAKeyOpensStartsAtItsFirstUsableEntry()
    {
        QMenu menu(m_form.get());
        menu.addAction("Paste")->setEnabled(false);
        const QAction* copy = menu.addAction("Copy");
        press(m_form.get(), Qt::Key_F3);
        menu.popup(m_form->pos());
        QTRY_COMPARE(menu.activeAction(), copy);
    }

    void theFocusGoesBackFromWhatIsGoneButNotIntoAField()
    {
        QCOMPARE(walk(Qt::Key_Tab, 3), "upper lower right");
        delete named("right");
        QTRY_COMPARE(focused(), "upper");
        named("upper")->setEnabled(false);
        QTRY_COMPARE(focused(), "top");
    }
};

TIDEPOOL_TEST(FocusTest)

} // namespace tidepool

#include "focus_test.moc"
