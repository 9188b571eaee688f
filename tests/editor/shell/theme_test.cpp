#include "editor/code/source_view.h"
#include "editor/palette/palette_view.h"
#include "editor/theme/icons.h"
#include "editor/theme/switching.h"
#include "editor/viewport/scene_view.h"
#include "tests/editor/shell/every_panel.h"

#include <QAction>
#include <QCheckBox>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QTextBlock>

#include <cmath>

namespace tidepool {

class ThemeTest : public QObject {
    Q_OBJECT

    /// As WCAG 2 defines it, from 1 to 21.
    static double contrastOf(const QColor& one, const QColor& other)
    {
        const auto luminance = [](const QColor& color) {
            const auto linear = [](double part) {
                return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
            };
            return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) +
                   0.0722 * linear(color.blueF()) + 0.05;
        };
        return std::max(luminance(one) / luminance(other), luminance(other) / luminance(one));
    }

    static void verifyContrast(const QList<QColor>& inks, const QList<QColor>& grounds, double least)
    {
        for (const QColor& ink : inks) {
            for (const QColor& ground : grounds)
                QVERIFY2(contrastOf(ink, ground) >= least, qPrintable(QString("%1 on %2 has %3")
                                                                          .arg(ink.name(), ground.name())
                                                                          .arg(contrastOf(ink, ground))));
        }
    }

    /// How many pixels have one of the colours.
    static int countPixels(const QImage& picture, const QList<QColor>& wanted)
    {
        QSet<QRgb> values;
        for (const QColor& color : wanted)
            values << color.rgb();
        int count = 0;
        for (int y = 0; y < picture.height(); ++y) {
            for (const QRgb pixel :
                 std::span(reinterpret_cast<const QRgb*>(picture.constScanLine(y)), picture.width()))
                count += values.contains(pixel) ? 1 : 0;
        }
        return count;
    }

    static void choose(const OpenEditor& editor, const QString& theme)
    {
        for (QAction* action : editor.window()->findChildren<QAction*>()) {
            if (action->text() == '&' + theme)
                action->trigger();
        }
    }

private slots:
    void aMixedCheckBoxLooksNeitherOnNorOff()
    {
        const auto pictureOf = [](Qt::CheckState state) {
            QCheckBox box;
            box.setCheckState(state);
            return box.grab().toImage();
        };
        QVERIFY(pictureOf(Qt::PartiallyChecked) != pictureOf(Qt::Unchecked));
        QVERIFY(pictureOf(Qt::PartiallyChecked) != pictureOf(Qt::Checked));
    }

    void cleanup() { switchTheme(Theme::Dark); }

    void textIsLegible_data()
    {
        QTest::addColumn<bool>("isLight");
        QTest::newRow("dark") << false;
        QTest::newRow("light") << true;
    }
    void textIsLegible()
    {
        QFETCH(bool, isLight);
        switchTheme(isLight ? Theme::Light : Theme::Dark);
        const Colors& c = colors();
        const QList<QColor> surfaces{c.window, c.well, c.panel, c.raised};
        verifyContrast({c.text}, surfaces + QList<QColor>{c.hover, c.selected}, 7);
        verifyContrast({c.mutedText, c.accent, c.accentHover, c.error, c.warning, c.playing, c.paused,
                        c.reads, c.writes, c.matchEntity, c.localEntity, c.singleton, c.axes[0], c.axes[1],
                        c.axes[2], c.axes[3]},
                       surfaces, 4.5);
        verifyContrast({c.keyword, c.typeName, c.call, c.number, c.string, c.comment}, {c.well}, 4.5);
        verifyContrast({c.mutedText, c.accent}, {c.selected, c.hover}, 4.5);
        verifyContrast({c.faintText}, surfaces, 4.5);
        // What is switched off must not pass for faint text.
        verifyContrast({c.disabled}, {c.faintText}, 1.7);
        verifyContrast({c.onAccent}, {c.accent, c.accentHover}, 4.5);
        verifyContrast({c.window}, {c.playing, c.paused, c.warning, c.matchEntity}, 4.5);
    }

    void whatKeepsAColorFollows()
    {
        const QIcon disc = icon("circle-fill", colors().accent);
        QListWidgetItem item;
        item.setData(Qt::ForegroundRole, themedBrush(colors().accent));
        const QColor inDark = colors().accent;
        switchTheme(Theme::Light);
        QVERIFY(colors().accent != inDark);
        QCOMPARE(disc.pixmap(16).toImage().pixelColor(8, 8).rgb(), colors().accent.rgb());
        QCOMPARE(item.foreground().color().rgb(), colors().accent.rgb());
        QCOMPARE(overlayColors().accent.now(), inDark);
    }

    void aSwitchLeavesNothingDarkAndLosesNothing()
    {
        const OpenEditor editor("settings { startScene = Level; }\n"
                                "component Cargo { int kilos; float2 place; }\n"
                                "system Load(mut Cargo cargo) { cargo.kilos += 1; Debug.Log(\"Heave\"); }\n"
                                "system Unload(mut Cargo cargo) { cargo.kilos -= 2; }\n"
                                "prefab Level { entity Crane { Cargo; } }\n");
        editor.clickInHierarchy("Crane");
        QVERIFY(editor.play());
        QTRY_VERIFY(editor.find<QAction>("Step One System")->isEnabled());
        press(editor.window(), Qt::Key_F11);
        QTRY_VERIFY(editor.find<QDockWidget>("Step")->isVisible());
        click(editor.find<QWidget>("systemsFold"));
        visitEveryPanel(editor, [](const QString&, QWidget& panel) { panel.repaint(); });
        auto* code = editor.find<SourceView>();
        code->setFocus();
        typeText(code, "// draft");
        const QString text = editor.text();
        const int steps = editor.steps();
        const Colors& dark = colors();

        choose(editor, "Light");
        QCOMPARE(storedTheme(), Theme::Light);
        QCOMPARE(editor.text(), text);
        QCOMPARE(editor.steps(), steps);
        QCOMPARE(editor.state(), PlayState::Paused);
        QVERIFY(code->hasFocus() && code->position() == 8);
        QCOMPARE(code->document()->firstBlock().layout()->formats().at(0).format.foreground().color().rgb(),
                 colors().comment.rgb());

        const QList<QColor> ofDark{dark.window, dark.well,     dark.panel,  dark.raised,
                                   dark.border, dark.selected, dark.accent, dark.paused};
        visitEveryPanel(editor, [&](const QString& title, QWidget&) {
            QImage picture = editor.window()->grab().toImage().convertToFormat(QImage::Format_RGB32);
            // These show the game, which has no theme.
            QPainter painter(&picture);
            for (const QWidget* view :
                 QList<const QWidget*>{editor.find<PaletteView>(), editor.find<SceneView>()})
                painter.fillRect(
                    view->visibleRegion().boundingRect().translated(view->mapTo(editor.window(), QPoint())),
                    Qt::white);
            // The edge of a letter may have any colour.
            QVERIFY2(countPixels(picture, ofDark) < 20, qPrintable(title));
        });
        for (const QLabel* label : editor.window()->findChildren<QLabel*>()) {
            for (const QColor& ink : {dark.text, dark.mutedText, dark.accent})
                QVERIFY2(!label->text().contains(ink.name()), qPrintable(label->text()));
        }
        choose(editor, "Dark");
        QVERIFY(countPixels(editor.window()->grab().toImage().convertToFormat(QImage::Format_RGB32), ofDark) >
                100'000);
    }
};

TIDEPOOL_TEST(ThemeTest)

} // namespace tidepool

#include "theme_test.moc"
