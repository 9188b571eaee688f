#include "editor/declarations/declaration_dialogs.h"
#include "tests/editor/open_editor.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPointer>
#include <QSignalSpy>

namespace tidepool {
namespace {

constexpr auto ballGame = "component Ball { float radius = 1; }\n"
                          "system Grow(mut Ball ball, Time time) { ball.radius += time.dt; }\n"
                          "prefab Main { entity Big { Transform; Ball { radius = 3 }; } }\n";

struct EditorWithDialog : OpenEditor {
    using OpenEditor::OpenEditor;

    [[nodiscard]] bool awaitDialog()
    {
        dialog = find<QDialog>();
        return dialog && activate(dialog);
    }

    template <class Widget = QLineEdit>
    Widget* field(const QString& name) const
    {
        return dialog->findChildren<Widget*>(name).back();
    }

    void typeFieldType(const QString& type) const
    {
        auto* choice = field<QComboBox>("fieldType");
        click(choice);
        press(choice, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(choice, type);
    }

    QString note() const { return field<QLabel>("note")->text(); }
    bool isClosed() const { return !dialog || !dialog->isVisible(); }

    QPointer<QDialog> dialog;
};

} // namespace

class DeclarationDialogsTest : public QObject {
    Q_OBJECT

private slots:
    void aNewComponentIsDeclaredAndAddedInOneStep()
    {
        EditorWithDialog editor(ballGame);
        askForNewComponent(editor.workspace(), editor.window(), {}, {{"Main", {"Big"}}});
        QVERIFY(editor.awaitDialog());
        typeInto(editor.field("name"), "Hit points");
        typeInto(editor.field("fieldName"), "left");
        typeInto(editor.field("fieldDefault"), "10");
        click(editor.field<QWidget>("addField"));
        QTRY_VERIFY(editor.field("fieldName")->isVisible());
        typeInto(editor.field("fieldName"), "tint");
        editor.typeFieldType("Colr");
        click(editor.field<QWidget>("accept"));
        QVERIFY2(editor.note().contains("did you mean 'Color'"), qPrintable(editor.note()));

        editor.typeFieldType("Color");
        QTRY_VERIFY(editor.field<QPlainTextEdit>("preview")->toPlainText().contains("Color tint;"));
        click(editor.field<QWidget>("accept"));
        QVERIFY(editor.isClosed());
        QCOMPARE(editor.text("HitPoints.tide"),
                 "component HitPoints\n{\n    float left = 10;\n    Color tint;\n}\n");
        QVERIFY(editor.text().contains("Ball { radius = 3 }; HitPoints; }"));

        editor.workspace().editing().undo();
        QCOMPARE(editor.text(), ballGame);
        QVERIFY(!editor.workspace().documents().isModified());
    }

    void aNewSystemRunsAndIsShown()
    {
        EditorWithDialog editor(ballGame);
        QSignalSpy revealed(&editor.workspace(), &Workspace::revealed);
        askForNewSystem(editor.workspace(), editor.window(), {"Transform", "Ball"});
        QVERIFY(editor.awaitDialog());
        editor.field<QComboBox>("Ball")->setFocus();
        press(editor.field<QComboBox>("Ball"), Qt::Key_Down);
        click(editor.field<QWidget>("accept"));
        QVERIFY(
            editor.text("UpdateBall.tide").contains("system UpdateBall(mut Transform transform, with Ball)"));
        QTRY_COMPARE_WITH_TIMEOUT(revealed.size(), 1, 30'000);
        QVERIFY(editor.workspace().findings().empty());
    }

    void renamingIsOneStepAndSaysWhatItCannotDo()
    {
        EditorWithDialog editor(ballGame);
        askToRename(editor.workspace(), editor.window(), "Ball.radius");
        QVERIFY(editor.awaitDialog());
        QCOMPARE(editor.field<QLabel>("count")->text(), "3 places in 1 file");
        typeInto(editor.field("name"), "outer size");
        QTRY_COMPARE(editor.note(), "It will be written as outerSize.");
        press(editor.field("name"), Qt::Key_Return);
        QVERIFY(editor.isClosed());
        QCOMPARE(editor.text(), QString(ballGame).replace("radius", "outerSize"));
        editor.workspace().editing().undo();
        QCOMPARE(editor.text(), ballGame);

        QSignalSpy told(&editor.workspace(), &Workspace::told);
        askToRename(editor.workspace(), editor.window(), "Transform");
        QVERIFY(told.value(0).value(0).toString().contains("built into the language"));
    }

    void aRenamedSceneStaysOpen()
    {
        EditorWithDialog editor(QString(ballGame) + "prefab Cave { entity Bat { } }\n");
        const std::vector<authoring::EntityPath> locked{{"Cave", {"Bat"}}};
        editor.workspace().marks().set(EntityMarks::Mark::Locked, locked, true);
        editor.workspace().scene().open("Cave");
        askToRename(editor.workspace(), editor.window(), "Cave");
        QVERIFY(editor.awaitDialog());
        enter(editor.field("name"), "Ball");
        QCOMPARE(editor.note(), "Ball is already a component, at game.tide:1.");
        enter(editor.field("name"), "Grotto");
        QCOMPARE(editor.workspace().scene().name(), "Grotto");
        QVERIFY(editor.workspace().marks().covers(EntityMarks::Mark::Locked, {"Grotto", {"Bat"}}));
    }

    void theLikeliestRemapIsOneKeyAway()
    {
        EditorWithDialog editor(QString(ballGame).replace("Ball { radius = 3 }", "Orb { radius = 3 }"));
        askToRemap(editor.workspace(), editor.window(), {authoring::Stray::Kind::Component, "Orb"});
        QVERIFY(editor.awaitDialog());
        QVERIFY(editor.note().startsWith("Orb becomes Ball in 1 place"));
        press(editor.field("search"), Qt::Key_Return);
        QCOMPARE(editor.text(), ballGame);
    }
};

TIDEPOOL_TEST(DeclarationDialogsTest)

} // namespace tidepool

#include "declaration_dialogs_test.moc"
