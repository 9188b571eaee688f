#include "tests/renderer/easel.h"
#include "tests/support/test.h"

#include <functional>
#include <numbers>

namespace tidepool {

using Drawing = std::function<void(Canvas&)>;

class ShapePixelsTest : public QObject {
    Q_OBJECT

    static constexpr Color white = Color::white();
    static constexpr double pi = std::numbers::pi;

    static void addScales()
    {
        QTest::addColumn<float>("scale");
        for (const float scale : {1.0F, 1.5F, 2.0F})
            QTest::addRow("%g", scale) << scale;
    }

private slots:
    void smoothShapesCoverTheirArea_data()
    {
        QTest::addColumn<Drawing>("draw");
        QTest::addColumn<double>("area");
        const auto row = [](const char* name, double area, const Drawing& draw) {
            QTest::newRow(name) << draw << area;
        };
        const auto shapeRow = [&](const char* name, double area, Shape shape) {
            shape.center = {50.3, 49.6};
            row(name, area, [=](Canvas& canvas) { canvas.shape(shape); });
        };
        const auto arcRow = [&](const char* name, double area, float sweep, float width) {
            row(name, area, [=](Canvas& canvas) { canvas.arc({{50, 50}, 40, 0.3F, sweep, width}, white); });
        };
        row("circle", pi * 900, [](Canvas& canvas) { canvas.circle({50, 50}, 30, white); });
        row("wire circle", pi * (900 - 841), [](Canvas& canvas) { canvas.wireCircle({50, 50}, 30, white); });
        row("line", 50 * 8 + pi * 16, [](Canvas& canvas) { canvas.line({20, 20}, {50, 60}, 8, white); });
        row("thin line", 100 * 0.25, [](Canvas& canvas) { canvas.line({10, 20}, {90, 80}, 0.25F, white); });
        shapeRow("turned box", 1200, {.size = {60, 20}, .rotation = 0.5F});
        shapeRow("round box", 2400 - (4 - pi) * 100, {.size = {60, 40}, .radius = 10});
        shapeRow("capped radius", 2400 - (4 - pi) * 400, {.size = {60, 40}, .radius = 999});
        shapeRow("wire box", 2400 - 1500, {.size = {60, 40}, .color = Color::none(), .outline = 5});
        shapeRow("capped outline", 2400, {.size = {60, 40}, .color = Color::none(), .outline = 999});
        shapeRow("ellipse", pi * 40 * 10, {.size = {80, 20}, .rotation = 1, .ellipse = true});
        arcRow("arc", 1600 - 900, 2, 10);
        arcRow("pie", 1600 * 2.5, -5, 40);
        arcRow("whole ring", pi * (1600 - 900), 99, 10);
    }

    void smoothShapesCoverTheirArea()
    {
        QFETCH(const Drawing, draw);
        QFETCH(const double, area);
        Easel easel;
        for (const float scale : {1.0F, 1.5F, 2.0F}) {
            draw(easel.canvas);
            const Ink ink(easel.paint(scale));
            COMPARE_WITHIN(ink.area / (scale * scale), area, area * 0.015);
            QCOMPARE_GT(ink.partialPixels, 0);
        }
    }

    void anEdgeFadesOverOnePhysicalPixel_data() { addScales(); }
    void anEdgeFadesOverOnePhysicalPixel()
    {
        QFETCH(const float, scale);
        Easel easel;
        easel.canvas.shape({.center = {0, 50}, .size = {2 * 40.25F / scale, 50}});
        const QImage image = easel.paint(scale);
        const int y = image.height() / 2;
        QCOMPARE(qRed(image.pixel(39, y)), 255);
        QCOMPARE(qRed(image.pixel(40, y)), 64);
        QCOMPARE(qRed(image.pixel(41, y)), 0);
    }

    void tilesMeetWithNoSeamOrOverlap_data() { addScales(); }
    void tilesMeetWithNoSeamOrOverlap()
    {
        QFETCH(const float, scale);
        Easel easel;
        for (const Camera camera : {Camera{{0, 0}, 4}, Camera{{0.37, -0.21}, 7.3F}, Camera{{0.5, 0.5}, 10}}) {
            easel.canvas.setCamera(camera);
            for (int y = -12; y <= 12; ++y) {
                for (int x = -12; x <= 12; ++x)
                    easel.canvas.pixelRect(Float2(x, y), {1, 1}, {1, 1, 1, 0.4F});
            }
            const QImage image = easel.paint(scale);
            QImage even = image;
            even.fill(QColor(102, 102, 102));
            QCOMPARE(image, even);
        }
    }

    void hairlinesAreHardAtAnyZoom_data() { addScales(); }
    void hairlinesAreHardAtAnyZoom()
    {
        QFETCH(const float, scale);
        const double width = std::round(scale);
        Easel easel;

        easel.canvas.setCamera({{0, 0}, 5});
        easel.canvas.pixelLine({-4, -1}, {4, 2}, white);
        const Ink line(easel.paint(scale));
        QCOMPARE(line.partialPixels, 0);
        QCOMPARE(line.area, 80 * scale * width);

        easel.canvas.setCamera({{0, 0}, 5});
        easel.canvas.pixelWireRect({0, 0}, {6, 4}, white);
        const Ink box(easel.paint(scale));
        QCOMPARE(box.partialPixels, 0);
        QCOMPARE(box.bounds.size(), QSize(60, 40) * scale);
        QCOMPARE(box.area, 200 * scale * width - 4 * width * width);
    }

    void arcsRunAnticlockwiseInTheWorldAndClockwiseOnTheScreen()
    {
        Easel easel;
        const Arc quarter{{0, 0}, 40, 0, std::numbers::pi_v<float> / 2, 40};
        easel.canvas.setCamera({});
        easel.canvas.arc(quarter, white);
        QCOMPARE(Ink(easel.paint()).bounds, QRect(50, 10, 40, 40));

        easel.canvas.setSettings({.camera = std::nullopt, .transform = {.origin = {50, 50}}});
        easel.canvas.arc(quarter, white);
        QCOMPARE(Ink(easel.paint()).bounds, QRect(50, 50, 40, 40));
    }

    void aGradientIsUprightInBothSpaces()
    {
        Easel easel;
        Shape shape{.center = {50, 50}, .size = {100, 100}, .color = {1, 0, 0}, .color2 = {0, 0, 1}};
        easel.canvas.shape(shape);
        const QImage onScreen = easel.paint();
        QVERIFY(isAbout(onScreen.pixel(50, 0), qRgb(254, 0, 1)));
        QVERIFY(isAbout(onScreen.pixel(50, 74), qRgb(65, 0, 190)));

        shape.center = {0, 0};
        easel.canvas.setCamera({});
        easel.canvas.shape(shape);
        QCOMPARE(easel.paint(), onScreen);
    }

    void aGradientToClearDoesNotDarken()
    {
        Easel easel;
        easel.canvas.clear(white);
        easel.canvas.shape({.center = {50, 50}, .size = {100, 100}, .color2 = {0, 0, 0, 0}});
        QVERIFY(isAbout(easel.paint().pixel(50, 50), qRgb(255, 255, 255)));
    }

    void aBorderLiesOverTheFillAndInsideTheEdge()
    {
        Easel easel;
        easel.canvas.shape({.center = {50, 50},
                            .size = {60, 60},
                            .color = {1, 0, 0},
                            .outline = 10,
                            .outlineColor = {0, 0, 1, 0.4F}});
        const QImage image = easel.paint();
        QCOMPARE(image.pixel(19, 50), qRgb(0, 0, 0));
        QVERIFY(isAbout(image.pixel(20, 50), qRgb(153, 0, 102)));
        QCOMPARE(image.pixel(30, 50), qRgb(255, 0, 0));
    }

    void softEdgesFallOffWithTheSquare()
    {
        Easel easel;
        easel.canvas.shape({.center = {50.5, 50}, .size = {40, 60}, .soft = 20});
        const QImage outwards = easel.paint();
        QCOMPARE(qRed(outwards.pixel(69, 50)), 255);
        QCOMPARE(qRed(outwards.pixel(80, 50)), 64);
        QCOMPARE(qRed(outwards.pixel(90, 50)), 0);

        easel.canvas.shape({.center = {50.5, 50}, .size = {80, 80}, .soft = -20});
        const QImage inwards = easel.paint();
        QCOMPARE(qRed(inwards.pixel(91, 50)), 0);
        QCOMPARE(qRed(inwards.pixel(80, 50)), 64);
        QCOMPARE(qRed(inwards.pixel(50, 50)), 0);
    }

    void hugeShapesKeepTheirEdges()
    {
        Easel easel;
        easel.canvas.circle({50, 100'050}, 100'000, white);
        COMPARE_WITHIN(Ink(easel.paint()).area, 5000, 10);

        easel.canvas.line({-1e30F, 50}, {1e30F, 50}, 10, white);
        QCOMPARE(Ink(easel.paint()).bounds, QRect(0, 45, 100, 10));

        easel.canvas.pixelRect({50, 50}, {Bounds::infinity, 20}, white);
        QCOMPARE(Ink(easel.paint()).bounds, QRect(0, 40, 100, 20));

        easel.canvas.circle({50, 50}, 1e30F, white);
        QCOMPARE(Ink(easel.paint()).area, 10'000.0);
    }

    void aShapeLooksTheSameInEveryShader()
    {
        Easel easel;
        const auto paintBeside = [&](const Shape& neighbour) {
            easel.canvas.circle({30.2, 30.7}, 20, {1, 0.5F, 0.2F, 0.8F});
            easel.canvas.shape(neighbour);
            return easel.paint().copy(0, 0, 60, 60);
        };
        const QImage flat = paintBeside({.center = {80, 80}, .size = {9, 5}});
        QCOMPARE(paintBeside({.center = {80, 80}, .size = {9, 5}, .soft = 2}), flat);
        QCOMPARE(paintBeside({.center = {80, 80}, .size = {9, 5}, .ellipse = true}), flat);
    }
};

TIDEPOOL_TEST(ShapePixelsTest)

} // namespace tidepool

#include "shape_pixels_test.moc"
