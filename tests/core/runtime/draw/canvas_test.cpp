#include "core/runtime/draw/canvas.h"
#include "tests/support/test.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <random>

namespace tidepool {

class CanvasTest : public QObject {
    Q_OBJECT

    static constexpr Color white = Color::white();
    Canvas m_canvas;

    static bool allFinite(std::initializer_list<Float2> pairs)
    {
        return std::ranges::all_of(
            pairs, [](Float2 pair) { return std::isfinite(pair.x) && std::isfinite(pair.y); });
    }

private slots:
    void init()
    {
        m_canvas = Canvas();
        m_canvas.begin({200, 100});
    }

    void theCameraShowsTwiceItsSizeWithYUp()
    {
        QCOMPARE(m_canvas.worldToScreen({3, 4}), Float2(103, 46));
        m_canvas.setCamera({{1, 2}, 5});
        QCOMPARE(m_canvas.worldToScreen({3, 7}), Float2(120, 0));
        QCOMPARE(m_canvas.screenToWorld({120, 0}), Float2(3, 7));

        m_canvas.circle({3, 2}, 0.5F, white);
        QCOMPARE(m_canvas.finish().world.shapes.at(0).bounds(), (Bounds{{115, 45}, {125, 55}}));
    }

    void conversionsGiveZeroWithoutAWindow()
    {
        m_canvas.begin({0, 0});
        m_canvas.setCamera({{1, 2}, 5});
        QCOMPARE(m_canvas.worldToScreen({3, 7}), Float2(0));
        QCOMPARE(m_canvas.screenToWorld({3, 7}), Float2(0));
    }

    void anOverrideStandsInForTheWorldCameraOnly()
    {
        m_canvas.setCameraOverride(Camera{{10, 0}, 50});
        m_canvas.begin({200, 100});
        m_canvas.setCamera({{1, 2}, 5});
        m_canvas.setCamera({{9, 9}, 9});
        QCOMPARE(m_canvas.screenToWorld({100, 50}), Float2(10, 0));
        m_canvas.setSettings({.camera = std::nullopt});
        QCOMPARE(m_canvas.screenToWorld({100, 50}), Float2(100, 50));
        QCOMPARE(m_canvas.finish().gameCamera, (Camera{{1, 2}, 5}));
    }

    void aStretchedCircleIsAnEllipse()
    {
        m_canvas.setSettings({.camera = std::nullopt, .transform = Affine::of({5, 6}, 0, {2, -3})});
        m_canvas.circle({1, 1}, 10, white);
        const ShapeCommand shape = m_canvas.finish().world.shapes.at(0);
        QCOMPARE(shape.kind, ShapeKind::Ellipse);
        QCOMPARE(shape.center, Float2(7, 3));
        QCOMPARE(shape.halfSize, Float2(20, 30));
    }

    void aPixelRectBecomesSmoothOnlyWhenTurned()
    {
        m_canvas.setSettings({.transform = Affine::of({5, 6}, 0, {2, 3})});
        m_canvas.pixelRect({0, 0}, {4, 4}, white);
        m_canvas.setSettings({.transform = Affine::of({5, 6}, 0.1F, {1, 1})});
        m_canvas.pixelRect({0, 0}, {4, 4}, white);
        const DrawList list = m_canvas.finish();
        QCOMPARE(list.world.shapes.at(0).kind, ShapeKind::PixelBox);
        QCOMPARE(list.world.shapes.at(1).kind, ShapeKind::Box);
    }

    void theTintMultipliesBeforeColoursAreClamped()
    {
        m_canvas.setSettings({.tint = {0.5F, 1, 1, 0.4F}});
        m_canvas.circle({0, 0}, 1, {2, 7, -1, 0.5F});
        QCOMPARE(m_canvas.finish().world.shapes.at(0).topColor, (Rgba8{255, 255, 0, 51}));
    }

    void onlyKindBlendAndClipEndABatch()
    {
        m_canvas.circle({0, 0}, 1, white);
        m_canvas.setSettings({.camera = Camera{{1, 1}, 3}, .tint = {1, 0, 0}});
        m_canvas.line({0, 0}, {1, 1}, 1, white);
        m_canvas.setSettings({.blend = BlendMode::Add});
        m_canvas.circle({0, 0}, 1, white);
        m_canvas.text("a\nb", {0, 0}, 9, white);
        m_canvas.circle({0, 0}, 1, white);
        m_canvas.setSettings({.blend = BlendMode::Add, .clip = {{0, 0}, {9, 9}}});
        m_canvas.circle({0, 0}, 1, white);

        const DrawList list = m_canvas.finish();
        std::vector<std::pair<int, int>> ranges;
        for (const DrawBatch& batch : list.world.batches)
            ranges.emplace_back(batch.first, batch.count);
        QCOMPARE(ranges, (std::vector<std::pair<int, int>>{{0, 2}, {2, 1}, {0, 2}, {3, 1}, {4, 1}}));
    }

    void theAnchorPlacesTheBoxAndAlignsItsLines()
    {
        m_canvas.setSettings({.camera = std::nullopt});
        QCOMPARE(m_canvas.measureText("tide\n\nin", 10), Float2(20, 30));
        m_canvas.text("tide\n\nin", {100, 100}, 10, white, Anchor::LowerRight);
        const DrawList list = m_canvas.finish();
        QCOMPARE(list.world.texts.at(0).bounds(), (Bounds{{80, 70}, {100, 80}}));
        QCOMPARE(list.world.texts.at(1).bounds(), (Bounds{{90, 90}, {100, 100}}));
        QCOMPARE(list.world.textOf(list.world.texts.at(1)), "in");
    }

    void whatHasNoExtentIsNotRecorded()
    {
        m_canvas.circle({0, 0}, 0, white);
        m_canvas.circle({0, 0}, -1, white);
        m_canvas.circle({0, 0}, 1, Color::none());
        m_canvas.pixelRect({0, 0}, {-1, 1}, white);
        m_canvas.line({0, 0}, {1, 1}, 0, white);
        m_canvas.arc({{0, 0}, 5, 0, 0, 1}, white);
        m_canvas.arc({{0, 0}, 5, 0, 1, 0}, white);
        m_canvas.shape({.size = {5, 5}, .color = Color::none(), .outline = 0});
        m_canvas.text("a", {0, 0}, -1, white);
        QVERIFY(m_canvas.finish().world.batches.empty());
    }

    void brokenTrianglesAreDropped()
    {
        const std::vector<MeshVertex> corners{{{0, 0}}, {{1, 0}}, {{0, 1}}, {{NAN, 1}}};
        m_canvas.mesh(corners, std::vector{0, 1, 4, -1, 1, 2, 0, 1, 3, 2, 1, 0, 1, 2});
        m_canvas.mesh(corners, std::vector{0, 1, 2});
        QCOMPARE(m_canvas.finish().world.indices, (std::vector<std::uint32_t>{2, 1, 0, 4, 5, 6}));
    }

    void noValuePutsANonFiniteNumberInTheList()
    {
        constexpr std::array values{0.0F,   1.0F, 1.0F,  1.0F,   7.5F,     7.5F,      -2.0F, 1e-30F,
                                    1e-44F, 1e7F, 3e38F, -3e38F, INFINITY, -INFINITY, NAN};
        std::mt19937 random(1);
        const auto any = [&] { return values[random() % values.size()]; };
        const auto pair = [&] { return Float2{any(), any()}; };
        for (int round = 0; round < 30'000; ++round) {
            m_canvas.setSettings({});
            if (round % 3 == 1)
                m_canvas.setCamera({pair(), any()});
            if (round % 3 == 2)
                m_canvas.setSettings({.transform = Affine::of(pair(), any(), pair())});
            const Color color{any(), any(), any(), 1};
            m_canvas.circle(pair(), any(), color);
            m_canvas.shape({pair(), pair(), any(), any(), round % 2 == 0, color, color, any(), color, any()});
            m_canvas.arc({pair(), any(), any(), any(), any()}, color);
            m_canvas.line(pair(), pair(), any(), color);
            m_canvas.pixelLine(pair(), pair(), color);
            m_canvas.pixelWireRect(pair(), pair(), color);
            m_canvas.text("x", pair(), any(), color);
            m_canvas.sprite({}, pair(), pair(), {any(), 0, 1, 1}, any(), color);
        }
        const DrawList list = m_canvas.finish();
        QCOMPARE_GT(list.world.shapes.size(), 10'000U);
        for (const ShapeCommand& shape : list.world.shapes)
            QVERIFY(allFinite({shape.center,
                               shape.halfSize,
                               shape.axis,
                               {shape.radius, shape.soft},
                               Float2(shape.outline)}));
        for (const TextCommand& text : list.world.texts)
            QVERIFY(allFinite({text.origin, text.right, text.down}));
        for (const ScreenVertex& vertex : list.world.vertices)
            QVERIFY(allFinite({vertex.position, vertex.uv}));
    }

    void aFrameThatDrawsWithoutEndIsDropped()
    {
        const std::string line(1 << 20, ' ');
        int calls = 0;
        for (; calls < 1000 && !m_canvas.recorder().hasOverflowed(); ++calls)
            m_canvas.recorder().addText({}, line);
        QCOMPARE(calls, 128);
        m_canvas.circle({0, 0}, 1, white);
        QCOMPARE(m_canvas.finish().world.byteCount(), 0U);

        m_canvas.begin({200, 100});
        m_canvas.circle({0, 0}, 1, white);
        QCOMPARE(m_canvas.finish().world.shapes.size(), 1U);
    }

    void aRecycledListLendsItsStorage()
    {
        for (int i = 0; i < 100; ++i)
            m_canvas.circle({0, 0}, 1, white);
        DrawList first = m_canvas.finish();
        const ShapeCommand* storage = first.world.shapes.data();
        m_canvas.begin({200, 100}, std::move(first));
        m_canvas.circle({0, 0}, 1, white);
        const DrawList second = m_canvas.finish();
        QCOMPARE(second.world.shapes.size(), 1U);
        QCOMPARE(second.world.shapes.data(), storage);
    }

    void aPanelCanBeSizedAndMovedAfterItsContents()
    {
        const Bounds outer{{0, 0}, {90, 90}};
        m_canvas.setSettings({.camera = std::nullopt, .clip = outer});
        m_canvas.circle({1, 1}, 1, white);
        const DrawMark mark = m_canvas.recorder().mark();
        const ShapeSlot panel = m_canvas.reserveShape();
        m_canvas.text("a", {2, 2}, 9, white);
        m_canvas.setSettings({.camera = std::nullopt, .clip = {{0, 0}, {9, 9}}});
        m_canvas.circle({3, 3}, 1, white);
        m_canvas.fillShape(panel, {.center = {5, 5}, .size = {10, 10}});
        m_canvas.recorder().shiftSince(mark, {10, 20});

        const DrawLayer layer = m_canvas.finish().world;
        QCOMPARE(layer.shapes.at(0).center, Float2(1, 1));
        QCOMPARE(layer.shapes.at(1).bounds(), (Bounds{{10, 20}, {20, 30}}));
        QCOMPARE(layer.texts.at(0).origin, Float2(12, 22));
        QCOMPARE(layer.batches.at(1).clip, outer);
        QCOMPARE(layer.batches.at(2).clip, (Bounds{{10, 20}, {19, 29}}));
    }
};

TIDEPOOL_TEST(CanvasTest)

} // namespace tidepool

#include "canvas_test.moc"
