#include "core/ecs/values/comparison.h"
#include "core/ecs/values/list.h"
#include "core/ecs/values/map.h"
#include "core/ecs/values/printing.h"
#include "editor/inspector/fields/color_picker.h"
#include "editor/project/captions.h"
#include "editor/widgets/chooser.h"
#include "editor/widgets/wording.h"
#include "tests/editor/open_editor.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QScrollArea>
#include <QToolButton>

#include <array>
#include <cmath>

namespace tidepool {

/// Edits a singleton of a paused game through the inspector, and reads it back from the game.
class FieldEditorsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<OpenEditor> m_editor;

    ValueView all() const
    {
        for (const InspectedSingleton& each : m_editor->workspace().game().report().singletons) {
            if (each.value.type()->name == "All")
                return each.value.view();
        }
        qFatal("The game has no singleton All.");
    }

    ValueView field(const char* name) const { return all().field(all().type->findField(name).value_or(0)); }
    static QString textOf(ValueView value) { return toQString(printValue(value)); }

    /// A part of the row at `address`, scrolled into view.
    template <class Widget = QLineEdit>
    Widget* control(const QString& address, const QString& name = {}) const
    {
        Widget* widget = nullptr;
        // The inspector follows a report only once the event loop has turned.
        const bool isThere = QTest::qWaitFor([&] {
            const auto* row = m_editor->find<QWidget>("All." + address);
            widget = row ? row->findChild<Widget*>(name) : nullptr;
            return widget != nullptr;
        });
        if (!isThere)
            qFatal("The inspector has no such control at %s.", qPrintable(address));
        QTest::qWait(1);
        m_editor->find<QWidget>("Inspector")->findChild<QScrollArea*>()->ensureWidgetVisible(widget);
        return widget;
    }

    void unfold(const QString& address) const { click(control<QToolButton>(address, "fold")); }

    /// Waits for a tick, and so for every edit before it.
    void settle() const
    {
        const int tick = m_editor->status().tick;
        press(m_editor->window(), Qt::Key_F10);
        QTRY_COMPARE(m_editor->status().tick, tick + 1);
    }

private slots:
    void init()
    {
        m_editor = std::make_unique<OpenEditor>(testGame("every_type"));
        QVERIFY(!m_editor->workspace().project().hasErrors());
        settle();
        m_editor->clickInHierarchy("All");
    }

    void cleanup() { m_editor.reset(); }

    void typedValuesArriveAndBadOnesChangeNothing()
    {
        const std::vector<std::array<const char*, 3>> edits{
            {"small", "200", "200"},
            {"small", "256", "200"},
            {"whole", "-7", "-7"},
            {"whole", "1.5", "-7"},
            {"whole", "", "-7"},
            {"big", "9007199254740995", "9007199254740995"},
            {"ratio", "2.5e2", "250"},
            {"ratio", "12abc", "250"},
            {"ratio", "/=4", "62.5"},
            {"ratio", "1/4 + .5", "0.75"},
            {"precise", "0.1234567890123", "0.1234567890123"},
            {"bounded", "9", "5"},
            {"letter", "é", "é"},
            {"letter", "xy", "é"},
            {"words", R"(<i>a\nb\\n)", "<i>a\nb\\n"},
        };
        for (const auto& [name, typed, expected] : edits) {
            enter(control(name), typed);
            settle();
            QCOMPARE(textOf(field(name)), QString(expected));
        }
    }

    void aCommaIsADecimalPointOnlyWhereTheLocaleSaysSo()
    {
        control("precise")->setLocale(QLocale::English);
        enter(control("precise"), "3,14");
        settle();
        QCOMPARE(field("precise").as<double>(), 1.0);

        control("precise")->setLocale(QLocale::German);
        enter(control("precise"), "3,14");
        QTRY_COMPARE(field("precise").as<double>(), 3.14);
        enter(control("precise"), "1.500");
        QTRY_COMPARE(field("precise").as<double>(), 1.5);
        enter(control("precise"), "1.234,5");
        QTRY_VERIFY(std::ranges::any_of(QApplication::allWidgets(), [](const QWidget* widget) {
            return widget->property("text").toString().contains("no thousands separator");
        }));
    }

    void visitingAndCancellingChangeNothing()
    {
        const Value before(all());
        click(control("small"));
        for (int visit = 0; visit < 60; ++visit)
            press(m_editor->window(), Qt::Key_Tab);
        typeInto(control("ratio"), "77");
        press(m_editor->window(), Qt::Key_Escape);
        settle();
        QVERIFY(areIdentical(all(), before.view()));
    }

    void numbersAreDraggedAndStepped()
    {
        drag(control("whole"), {20, 10}, {40, 0});
        QTRY_COMPARE(field("whole").as<int>(), 20);
        drag(control("big"), {20, 10}, {8, 0});
        QTRY_COMPARE(textOf(field("big")), "9007199254740995");
        drag(control("small"), {60, 10}, {-50, 0});
        QTRY_COMPARE(textOf(field("small")), "0");
        click(control("precise"));
        press(m_editor->window(), Qt::Key_Up);
        QTRY_COMPARE(textOf(field("precise")), "1.1");
    }

    void choicesAreClicked()
    {
        click(control<QCheckBox>("flag"), QPoint(8, 8));
        QTRY_VERIFY(field("flag").as<bool>());
        for (const auto& [name, expected] : {std::pair("weather", 5), std::pair("player", 1)}) {
            control<QComboBox>(name)->setFocus();
            press(m_editor->window(), Qt::Key_Down);
            settle();
            QCOMPARE(field(name).as<int>(), expected);
        }
    }

    void recordsAreEditedOnePartAtATime()
    {
        enter(control("place", "z"), "3");
        enter(control("area", "w"), "8");
        enter(control("nest.place", "y"), "6");
        unfold("matrix");
        enter(control("matrix.c1", "x"), "2");
        enter(control("turn", "y"), "90");
        settle();
        QCOMPARE((field("place").as<std::array<float, 3>>()), (std::array{0.F, 0.F, 3.F}));
        QCOMPARE((field("area").as<std::array<float, 4>>()), (std::array{0.F, 0.F, 8.F, 0.F}));
        QCOMPARE(field("nest").field(0).as<int>(), 2);
        QCOMPARE(field("nest").field(1).field(1).as<float>(), 6.F);
        QCOMPARE(field("matrix").field(1).field(0).as<float>(), 2.F);
        QCOMPARE(field("turn").field(0).field(1).as<float>(), std::sqrt(0.5F));
        QCOMPARE(control("turn", "y")->text(), "90");
    }

    void thePickerShowsLiveAndCancelRestoresExactly()
    {
        const QString before = textOf(field("tint"));
        click(control<QAbstractButton>("tint", "swatch"));
        auto* picker = m_editor->find<ColorPicker>();
        QVERIFY(picker);
        const auto clickAt = [&](const char* pad, QPoint point) {
            QTest::mouseClick(picker->findChild<QWidget*>(pad), Qt::LeftButton, {}, point);
        };
        using Channels = std::array<float, 4>;
        clickAt("Shade", {1, 1});
        QTRY_COMPARE(field("tint").as<Channels>(), (Channels{1, 1, 1, 1}));
        // A hue that is chosen on white shows once the shade has colour.
        clickAt("Hue", {116, 12});
        clickAt("Shade", {231, 1});
        QTRY_COMPARE(field("tint").as<Channels>(), (Channels{0, 1, 1, 1}));
        clickAt("Hue", {231, 12});
        clickAt("Opacity", {1, 12});
        QTRY_COMPARE(field("tint").as<Channels>(), (Channels{1, 0, 0, 0}));
        enter(picker->findChild<QLineEdit*>(), "00ff00FF");
        QTRY_COMPARE(field("tint").as<Channels>(), (Channels{0, 1, 0, 1}));
        press(picker, Qt::Key_Escape);
        QTRY_COMPARE(textOf(field("tint")), before);
    }

    void anEntityIsChosenAndCanBeFollowed()
    {
        const Entity scene = m_editor->workspace().game().report().entities->match.front().entity;
        click(control<QAbstractButton>("target", "reference"));
        QTest::keyClicks(m_editor->find<Chooser>()->focusWidget(), "main\r");
        QTRY_COMPARE(field("target").as<Entity>(), scene);
        QTRY_COMPARE(control<QAbstractButton>("target", "reference")->text(), "Main " + idText(scene));
        click(control<QToolButton>("target", "Select this entity"));
        QTRY_COMPARE(m_editor->textOf("subject"), "Main");
    }

    void arraysTurnPagesAndListsGrowAndShrink()
    {
        unfold("fixed");
        QVERIFY(!m_editor->find<QWidget>("All.fixed.20"));
        click(control<QToolButton>("fixed", "Next rows"));
        enter(control("fixed.20"), "9");
        QTRY_COMPARE(ListReader(field("fixed"))[20].as<int>(), 9);

        unfold("nests");
        for (const int count : {1, 2}) {
            click(control<QToolButton>("nests", "Add an item"));
            QTRY_COMPARE(ListReader(field("nests")).count(), count);
        }
        unfold("nests.1");
        enter(control("nests.1.eggs"), "6");
        settle();
        click(control<QToolButton>("nests.0", "Remove"));
        QTRY_COMPARE(ListReader(field("nests")).count(), 1);
        QCOMPARE(ListReader(field("nests"))[0].field(0).as<int>(), 6);
    }

    void mapsAndSetsGainAndLoseKeys()
    {
        unfold("stock");
        typeInto(control("stock.new"), "kelp");
        click(control<QToolButton>("stock.new", "Add"));
        settle();
        enter(control("stock.kelp"), "12");
        settle();
        QCOMPARE(textOf(MapReader(field("stock")).entries().at(0).key), "kelp");
        QCOMPARE(MapReader(field("stock")).entries().at(0).value.as<int>(), 12);

        unfold("seen");
        enter(control("seen.new"), "8");
        click(control<QToolButton>("seen.new", "Add"));
        settle();
        QCOMPARE(MapReader(field("seen")).entries().at(0).key.as<int>(), 8);
        click(control<QToolButton>("seen", "Remove"));
        QTRY_COMPARE(MapReader(field("seen")).count(), 0);
    }
};

TIDEPOOL_TEST(FieldEditorsTest)

} // namespace tidepool

#include "field_editors_test.moc"
