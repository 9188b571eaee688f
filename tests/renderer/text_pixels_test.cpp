#include "tests/renderer/easel.h"
#include "tests/support/test.h"

#include <future>

namespace tidepool {

class TextPixelsTest : public QObject {
    Q_OBJECT

    static constexpr Color white = Color::white();

    static float widthOf(std::string_view line, FontId font = FontId::Regular)
    {
        return TextShaper::shared().lineWidth(line, font);
    }

private slots:
    void textFillsTheBoxThatWasMeasured()
    {
        Easel easel({400, 100});
        for (const float scale : {1.0F, 1.5F, 2.0F}) {
            for (const float size : {11.0F, 23.3F, 70.0F}) {
                const float width = easel.canvas.measureText("HEIGH H", size).x;
                easel.canvas.text("HEIGH H", {200, 50}, size, white, Anchor::MiddleCenter);
                const QRectF ink = Ink(easel.paint(scale)).bounds;
                COMPARE_WITHIN(ink.center().x(), 200 * scale, 1);
                COMPARE_WITHIN(ink.center().y(), 50 * scale, 1);
                // An H stands a fourteenth of a line from each of its neighbours.
                COMPARE_WITHIN(ink.width(), (width - size / 7) * scale, 2);
            }
        }
    }

    void theSamePhysicalSizeGivesTheSamePixels()
    {
        Easel large({200, 100});
        large.canvas.text("Tide 42", {20, 20}, 30, white);
        const QImage expected = large.paint();
        QCOMPARE_GT(Ink(expected).area, 100.0);

        Easel dense({100, 50});
        dense.canvas.text("Tide 42", {10, 10}, 15, white);
        QCOMPARE(dense.paint(2), expected);

        large.canvas.setCamera({{0, 0}, 5});
        large.canvas.text("Tide 42", {-8, 3}, 3, white);
        QCOMPARE(large.paint(), expected);
    }

    void hugeTextIsSharpAndCostsOnlyWhatIsInView()
    {
        Easel easel({600, 600});
        easel.canvas.text("I", {300, 300}, 5000, white, Anchor::MiddleCenter);
        const Ink stem(easel.paint());
        QCOMPARE(stem.bounds.height(), 600);
        QCOMPARE_GT(stem.bounds.width(), 300);
        // Any seam between tiles would add to the two edges.
        QCOMPARE_LE(stem.partialPixels, 2 * 600);
        QCOMPARE_LE(Easel::statistics().glyphsRasterized, 8);

        easel.canvas.text("I", {300, 300}, 1e6F, white, Anchor::MiddleCenter);
        QCOMPARE(Ink(easel.paint()).area, 600.0 * 600);
    }

    void turnedTextKeepsItsInk()
    {
        Easel easel;
        easel.canvas.text("Ebb", {50, 50}, 40, white, Anchor::MiddleCenter);
        const double upright = Ink(easel.paint()).area;
        easel.canvas.setSettings({.camera = std::nullopt, .transform = Affine::of({50, 50}, 0.7F, {1, 1})});
        easel.canvas.text("Ebb", {0, 0}, 40, white, Anchor::MiddleCenter);
        COMPARE_WITHIN(Ink(easel.paint()).area, upright, upright * 0.02);
    }

    void anAtlasThatFillsUpMidFrameLosesNothing()
    {
        Easel easel({300, 300});
        const auto drawLabels = [&] {
            easel.canvas.text("before", {0, 0}, 20, white);
            easel.canvas.text("after", {0, 20}, 20, white);
        };
        drawLabels();
        const QImage expected = easel.paint();

        drawLabels();
        for (int size = 200; size < 330; size += 2) {
            for (const char* letter : {"M", "W", "O", "Q"})
                easel.canvas.text(letter, {150, 170}, static_cast<float>(size), {0, 0, 0, 0},
                                  Anchor::MiddleCenter);
        }
        const QImage crowded = easel.paint();
        QCOMPARE_GT(Easel::statistics().drawCalls, 1);
        QCOMPARE(crowded, expected);

        drawLabels();
        QCOMPARE(easel.paint(), expected);
    }

    void growingTextReusesItsGlyphs()
    {
        Easel easel;
        int rasterized = 0;
        for (int frame = 0; frame < 100; ++frame) {
            easel.canvas.text("G", {0, 0}, 40 + static_cast<float>(frame) / 50, white);
            easel.paint();
            rasterized += Easel::statistics().glyphsRasterized;
        }
        QCOMPARE_LE(rasterized, 5);
    }

    void otherScriptsAreDrawn()
    {
        Easel easel;
        for (const char* text : {"Ж", "λ", "é", "海", "م"}) {
            easel.canvas.text(text, {50, 50}, 40, white, Anchor::MiddleCenter);
            QCOMPARE_GT(Ink(easel.paint()).area, 30.0);
        }
    }

    void arabicLettersJoin() { QCOMPARE_LT(widthOf("ببب"), 2.5F * widthOf("ب")); }

    void aLineIsAsWideAsItsParts()
    {
        QCOMPARE(widthOf("AV-> "), widthOf("A") + widthOf("V") + widthOf("-") + widthOf(">") + widthOf(" "));
        QCOMPARE_GT(widthOf(" "), 0.1F);
        QCOMPARE_GT(widthOf("Tide", FontId::Bold), widthOf("Tide"));
        QCOMPARE(widthOf(""), 0.0F);
    }

    void anEndlessLineIsCutOff()
    {
        QCOMPARE(widthOf(std::string(1'000'000, 'W')), TextShaper::longestLine * widthOf("W"));
    }

    void anotherThreadMeasuresTheSame()
    {
        const float elsewhere = std::async(std::launch::async, [] { return widthOf("kelp wrack"); }).get();
        QCOMPARE(elsewhere, widthOf("wrack kelp"));

        Easel easel;
        easel.canvas.text("kelp wrack", {0, 0}, 20, white);
        QCOMPARE_GT(Ink(easel.paint()).area, 100.0);
    }
};

TIDEPOOL_TEST(TextPixelsTest)

} // namespace tidepool

#include "text_pixels_test.moc"
