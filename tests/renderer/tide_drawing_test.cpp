#include "core/lang/compile.h"
#include "core/runtime/draw/picking.h"
#include "core/runtime/game.h"
#include "tests/renderer/easel.h"
#include "tests/support/test.h"

namespace tidepool {

/// Takes `Draw` calls all the way from Tide code to pixels.
class TideDrawingTest : public QObject {
    Q_OBJECT

    OffscreenSurface m_surface;

    /// Throws if the game has errors.
    static DrawList firstFrameOf(const std::string& code)
    {
        Sources sources;
        sources.add("game.tide", "scene Main { }\n" + code);
        const Compilation compilation = compile(std::move(sources));
        if (!compilation.program)
            throw std::runtime_error(compilation.diagnostics.front().message);
        Game game(compilation.program, {.optimize = Optimize::No, .textMeasurer = &TextShaper::shared()});
        game.start();
        return *game.frame(0, {100, 100});
    }

    QImage paint(const QString& calls)
    {
        return m_surface.capture(firstFrameOf("view Paint() { var ink = Color.white; var middle = float2(50);"
                                              "Draw.SetScreen();" +
                                              calls.toStdString() + "}"));
    }

private slots:
    void callsCoverTheirPlace_data()
    {
        QTest::addColumn<QRect>("bounds");
        QTest::addColumn<double>("area");
        const QRect wide(20, 30, 60, 40);
        const QRect tall(30, 20, 40, 60);
        const QRect square(20, 20, 60, 60);
        const auto row = [](const char* calls, QRect bounds, double area) {
            QTest::newRow(calls) << bounds << area;
        };
        row("Draw.Clear(ink);", {0, 0, 100, 100}, 10'000);
        row("Draw.Circle(middle, 30, ink);", square, 2827);
        row("Draw.WireCircle(middle, 30, ink);", square, 185);
        row("Draw.WireCircle(middle, 30, 10, ink);", square, 1571);
        row("Draw.Ellipse(middle, float2(30, 20), ink);", wide, 1885);
        row("Draw.Ellipse(middle, float2(30, 20), 90deg, ink);", tall, 1885);
        row("Draw.WireEllipse(middle, float2(30, 20), 2, ink);", wide, 305);
        row("Draw.Arc(middle, 30, 0, 180deg, 10, ink);", {20, 50, 60, 30}, 785);
        row("Draw.Rect(middle, float2(60, 40), ink);", wide, 2400);
        row("Draw.Rect(middle, float2(60, 40), 90deg, ink);", tall, 2400);
        row("Draw.Rect(Rect(20, 30, 60, 40), ink);", wide, 2400);
        row("Draw.Rect(Rect(20, 30, 60, 40), 20, ink);", wide, 2057);
        row("Draw.WireRect(middle, float2(60, 40), ink);", wide, 196);
        row("Draw.WireRect(middle, float2(60, 40), 5, ink);", wide, 900);
        row("Draw.RoundRect(middle, float2(60, 40), 20, ink);", wide, 2057);
        row("Draw.RoundRect(middle, float2(60, 40), 20, 90deg, ink);", tall, 2057);
        row("Draw.WireRoundRect(middle, float2(60, 40), 20, 10, ink);", wide, 1342);
        row("Draw.Line(float2(20, 50), float2(80, 50), ink);", {20, 50, 60, 1}, 60);
        row("Draw.Line(float2(40, 50), float2(60, 50), 40, ink);", wide, 2057);
        row("Draw.Shadow(Rect(24, 33, 52, 32), 0, 4, ink);", wide, 1893);
        row("Draw.Shape(Shape { center = middle, size = float2(60, 40), color2 = Color.black });", wide,
            1200);
        row("Draw.Sprite(Texture { }, middle, float2(60, 40));", wide, 2400);
        row("Draw.Sprite(Texture { }, middle, float2(60, 40), Color.gray, Filter.Point);", wide, 1200);
        row("Draw.Sprite(Texture { }, middle, float2(60, 40), 90deg, ink);", tall, 2400);
        row("Draw.Sprite(Texture { }, middle, float2(60, 40), Rect(0, 0, 2, 2), ink, .Point, .Repeat);", wide,
            2400);
        row("Draw.Mesh([Vertex { position = float2(20, 30) }, Vertex { position = float2(80, 30) },"
            " Vertex { position = float2(80, 70) }, Vertex { position = float2(20, 70) }], [0, 1, 2, 0, 2, "
            "3]);",
            wide, 2400);
        row("Draw.Mesh([], [0, 1, 2]);", {}, 0);
        row("Draw.Clip(Rect(20, 0, 60, 70)), Draw.Clip(Rect(0, 30, 99, 99)) { Draw.Clear(ink); }", wide,
            2400);
        row("Draw.Clip(Rect(0, 0, 1, 1)) { Draw.SetClip(Rect(20, 30, 60, 40)); Draw.Clear(ink); }", wide,
            2400);
        row("Draw.Camera(float2(0), 5) { Draw.SetClip(Rect(-3, -2, 6, 4)); } Draw.Clear(ink);", wide, 2400);
        row("Draw.Transform(middle, 90deg), Draw.Transform(float2(10, 0), 0, float2(2, 4))"
            " { Draw.Rect(float2(-5, 0), float2(30, 10), ink); }",
            tall, 2400);
        row("Draw.Transform(float2(9)) { Draw.SetTransform(middle, 0, 2); Draw.Circle(float2(0), 15, ink); }",
            square, 2827);
        row("Draw.Tint(Color.gray), Draw.Tint(Color.gray) { Draw.Rect(middle, float2(60, 40), ink); }", wide,
            600);
        row("Draw.Transform(float3x3(float3(0, 2, 0), float3(1, 0, 0), float3(middle, 1)))"
            " { Draw.Rect(float2(0), float2(30, 40), ink); }",
            tall, 2400);
        row("Draw.SetTint(Color.black); Draw.SetTint(); Draw.Rect(middle, float2(60, 40), ink);", wide, 2400);
        row("Draw.Rect(middle, float2(60, 40), ink); Draw.Blend(.Multiply) { Draw.Circle(middle, 99, "
            "Color.gray); }",
            wide, 1200);
    }

    void callsCoverTheirPlace()
    {
        QFETCH(const QRect, bounds);
        QFETCH(const double, area);
        const Ink ink(paint(QTest::currentDataTag()));
        QCOMPARE(ink.bounds, bounds);
        COMPARE_WITHIN(ink.area, area, area * 0.01);
    }

    void aGridDrawsItsCellsAsItsFieldSaysToSampleThem()
    {
        const Ink ink(m_surface.capture(
            firstFrameOf("local singleton Art { [Filter(Filter.Point)] Grid2<Color> cells = Grid2(5, 4); }"
                         "view Paint(mut Art art) { art.cells[1, 2] = Color.white;"
                         " Draw.Sprite(art.cells, float2(0), float2(100)); }")));
        QCOMPARE(ink.bounds, QRect(20, 50, 20, 25));
    }

    void aPartOfASheetShowsNothingOfItsNeighbors_data()
    {
        QTest::addColumn<QString>("size");
        for (const char* size : {"21, 21", "-21, 21", "21, -21", "75, 33"})
            QTest::newRow(size) << size;
    }

    /// The edges run through the centres of pixels, and only the neighbours are white.
    void aPartOfASheetShowsNothingOfItsNeighbors()
    {
        QFETCH(const QString, size);
        const Ink ink(paint("mut Grid2<Color> sheet = Grid2(4, 4);"
                            "for (var i = 0; i < 16; i++) sheet[i % 4, i / 4] = i == 5 ? Color.black : ink;"
                            "Draw.Sprite(sheet, middle, float2(" +
                            size + "), Rect(0.25, 0.25, 0.25, 0.25), ink, .Point);"));
        QCOMPARE(ink.bounds, QRect());
    }

    void textTakesAnAnchorOrAFontOrBoth()
    {
        const Ink plain(paint("Draw.Text(\"H\", middle, 40, ink);"));
        const Ink bold(paint("Draw.Text(\"H\", middle, 40, ink, .Bold);"));
        const Ink anchored(paint("Draw.Text(\"H\", middle, 40, ink, .LowerRight);"));
        const Ink both(paint("Draw.Text(\"H\", middle, 40, ink, .LowerRight, .Bold);"));
        QCOMPARE_GT(bold.area, plain.area * 1.3);
        QCOMPARE_GT(both.area, anchored.area * 1.3);
        QVERIFY(QRect(50, 50, 50, 50).contains(plain.bounds | bold.bounds));
        QVERIFY(QRect(0, 0, 50, 50).contains(anchored.bounds | both.bounds));
    }

    void aCommandBelongsToTheEntityThatItsViewRanFor()
    {
        const DrawList list =
            firstFrameOf("component Buoy { float x; }"
                         "event(Spawned) Moor(with Main) { Spawn(Buoy { x = -25 }); Spawn(Buoy { x = 25 }); }"
                         "view Buoys(Buoy buoy) { Draw.Circle(float2(buoy.x, 0), 10, Color.red); }"
                         "view Mist() { Draw.Circle(float2(0), 99, Color(1, 1, 1, 0.1)); }");
        const auto left = entitiesAt(list, {25, 50});
        const auto right = entitiesAt(list, {75, 50});
        QCOMPARE(left.size(), 1U);
        QCOMPARE(right.size(), 1U);
        QCOMPARE_LT(left[0], right[0]);
        QCOMPARE(left[0].world, code::WorldKind::Match);
        QVERIFY(entitiesAt(list, {50, 50}).empty());
    }
};

TIDEPOOL_TEST(TideDrawingTest)

} // namespace tidepool

#include "tide_drawing_test.moc"
