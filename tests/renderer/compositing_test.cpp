#include "tests/renderer/easel.h"
#include "tests/support/test.h"

namespace tidepool {

class CompositingTest : public QObject {
    Q_OBJECT

    static constexpr Color white = Color::white();
    static constexpr Rect wholeImage{0, 0, 1, 1};

    /// Red and green above blue and clear.
    static ImageId addQuarters(Canvas& canvas)
    {
        return canvas.images().add(
            std::make_shared<Image>(Image{2, 2, {{255, 0, 0, 255}, {0, 255, 0, 255}, {0, 0, 255, 255}, {}}}));
    }

private slots:
    void blends_data()
    {
        QTest::addColumn<BlendMode>("mode");
        QTest::addColumn<QRgb>("expected");
        QTest::newRow("alpha") << BlendMode::Alpha << qRgb(133, 61, 112);
        QTest::newRow("add") << BlendMode::Add << qRgb(153, 102, 173);
        QTest::newRow("multiply") << BlendMode::Multiply << qRgb(51, 61, 104);
        QTest::newRow("replace") << BlendMode::Replace << qRgb(102, 0, 20);
    }

    void blends()
    {
        QFETCH(const BlendMode, mode);
        QFETCH(const QRgb, expected);
        const Color paint{1, 0, 0.2F, 0.4F};
        Easel easel({300, 100});
        easel.canvas.clear({0.2F, 0.4F, 0.6F});
        easel.canvas.setSettings({.camera = std::nullopt, .blend = mode});
        easel.canvas.circle({50, 50}, 40, paint);
        easel.canvas.sprite({}, {150, 50}, {40, 40}, wholeImage, 0, paint);
        easel.canvas.text("I", {250, 50}, 120, paint, Anchor::MiddleCenter, FontId::Bold);
        const QImage image = easel.paint();

        for (const int x : {50, 150, 250})
            QVERIFY(isAbout(image.pixel(x, 50), expected));
        QCOMPARE(image.pixel(14, 14), qRgb(51, 102, 153));
        QCOMPARE(image.constScanLine(50)[50 * 4 + 3], 255);
    }

    void laterCallsAndTheGuiLieOnTop()
    {
        Easel easel;
        easel.canvas.recorder().setLayer(LayerId::Gui);
        easel.canvas.circle({50, 50}, 5, white);
        easel.canvas.recorder().setLayer(LayerId::World);
        easel.canvas.circle({50, 50}, 40, {1, 0, 0});
        easel.canvas.sprite({}, {50, 50}, {50, 50}, wholeImage, 0, {0, 1, 0});
        easel.canvas.circle({50, 50}, 15, {0, 0, 1});
        const QImage image = easel.paint();
        QCOMPARE(image.pixel(5, 50), qRgb(0, 0, 0));
        QCOMPARE(image.pixel(15, 50), qRgb(255, 0, 0));
        QCOMPARE(image.pixel(30, 50), qRgb(0, 255, 0));
        QCOMPARE(image.pixel(40, 50), qRgb(0, 0, 255));
        QCOMPARE(image.pixel(50, 50), qRgb(255, 255, 255));
    }

    void aClipHoldsShapesAndClearsOnWholePixels()
    {
        Easel easel;
        const DrawSettings clipped{.camera = std::nullopt, .clip = {{10.1, 20}, {40, 29.9}}};
        for (const float scale : {1.0F, 1.5F, 2.0F}) {
            const QRect expected(QPoint(10, 20) * scale, QSize(30, 10) * scale);
            easel.canvas.setSettings(clipped);
            easel.canvas.circle({0, 0}, 500, white);
            const Ink ink(easel.paint(scale));
            QCOMPARE(ink.bounds, expected);
            QCOMPARE(ink.partialPixels, 0);

            easel.canvas.setSettings(clipped);
            easel.canvas.clear(white);
            QCOMPARE(Ink(easel.paint(scale)).bounds, expected);
        }
    }

    void spritesStandUprightAndMirror()
    {
        Easel easel;
        const Texture texture{addQuarters(easel.canvas), TextureFilter::Point};
        easel.canvas.sprite(texture, {50, 50}, {100, 100}, wholeImage, 0, white);
        const QImage upright = easel.paint();
        QCOMPARE(upright.pixel(49, 49), qRgb(255, 0, 0));
        QCOMPARE(upright.pixel(50, 49), qRgb(0, 255, 0));
        QCOMPARE(upright.pixel(49, 50), qRgb(0, 0, 255));

        easel.canvas.setCamera({{0, 0}, 1});
        easel.canvas.sprite(texture, {0, 0}, {-2, 2}, wholeImage, 0, white);
        QCOMPARE(easel.paint(), upright.mirrored(true, false));
    }

    void texturesWrap()
    {
        Easel easel;
        const ImageId image = addQuarters(easel.canvas);
        const auto beyondTheRight = [&](TextureWrap wrap, int x) {
            easel.canvas.sprite({image, TextureFilter::Point, wrap}, {50, 50}, {100, 100}, {0, 0, 2, 1}, 0,
                                white);
            return easel.paint().pixel(x, 10);
        };
        QCOMPARE(beyondTheRight(TextureWrap::Clamp, 90), qRgb(0, 255, 0));
        QCOMPARE(beyondTheRight(TextureWrap::Repeat, 60), qRgb(255, 0, 0));
        QCOMPARE(beyondTheRight(TextureWrap::Mirror, 60), qRgb(0, 255, 0));
        QCOMPARE(beyondTheRight(TextureWrap::Mirror, 90), qRgb(255, 0, 0));
    }

    void filteringTowardsAClearPixelLeavesNoFringe()
    {
        Easel easel;
        easel.canvas.clear(white);
        easel.canvas.sprite({addQuarters(easel.canvas)}, {50.5, 50}, {100, 100}, wholeImage, 0, white);
        QVERIFY(isAbout(easel.paint().pixel(50, 95), qRgb(127, 127, 255)));
    }

    void aReplacedImageShowsInTheNextFrame()
    {
        Easel easel;
        const Texture texture{addQuarters(easel.canvas)};
        easel.canvas.sprite(texture, {50, 50}, {100, 100}, wholeImage, 0, white);
        QCOMPARE(easel.paint().pixel(5, 5), qRgb(255, 0, 0));

        easel.canvas.images().replace(texture.image, std::make_shared<Image>(Image{1, 1, {{1, 2, 3, 255}}}));
        easel.canvas.sprite(texture, {50, 50}, {100, 100}, wholeImage, 0, white);
        QCOMPARE(easel.paint().pixel(5, 5), qRgb(1, 2, 3));
    }

    void meshesDrawEitherWinding()
    {
        Easel easel;
        const std::vector<MeshVertex> corners{{{10, 10}}, {{90, 10}}, {{90, 60}}, {{10, 60}}};
        easel.canvas.mesh(corners, std::vector{0, 1, 2, 0, 3, 2});
        QCOMPARE(Ink(easel.paint()).area, 4000.0);
    }

    void shapesOfEveryKindShareADrawCall()
    {
        Easel easel;
        for (int i = 0; i < 1000; ++i) {
            easel.canvas.circle({50, 50}, 3, white);
            easel.canvas.arc({{50, 50}, 3, 0, 1, 1}, white);
            easel.canvas.pixelLine({0, 0}, {9, 9}, white);
            easel.canvas.wireCircle({50, 50}, 3, white);
        }
        easel.paint();
        QCOMPARE(Easel::statistics().drawCalls, 1);
    }

    void aSwarmTakesAHandfulOfDrawCalls()
    {
        Easel easel({640, 360});
        easel.canvas.shape({.center = {320, 180}, .size = {640, 360}, .ellipse = true});
        for (int i = 0; i < 100'000; ++i)
            easel.canvas.circle(Float2(i % 640, i % 359), 1, white);
        for (int i = 0; i < 100; ++i)
            easel.canvas.sprite({}, Float2(i), {5, 5}, wholeImage, 0, white);
        for (int i = 0; i < 100; ++i)
            easel.canvas.text("ship", Float2(i), 12, white);
        easel.paint();
        QCOMPARE(Easel::statistics().drawCalls, 4);
    }

    void whatIsOutOfViewCostsNoDrawCall()
    {
        Easel easel;
        easel.canvas.circle({-50, 50}, 10, white);
        easel.canvas.text("gone", {50, 500}, 12, white);
        easel.paint();
        QCOMPARE(Easel::statistics().drawCalls, 0);
    }

    void anImpossibleSizeIsAnError()
    {
        QVERIFY_THROWS_EXCEPTION(RenderError, Easel({0, 10}).paint());
        QVERIFY_THROWS_EXCEPTION(RenderError, Easel({1e6, 10}).paint());
    }
};

TIDEPOOL_TEST(CompositingTest)

} // namespace tidepool

#include "compositing_test.moc"
