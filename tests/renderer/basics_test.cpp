#include "core/lang/compile.h"
#include "core/runtime/draw/picking.h"
#include "core/runtime/game.h"
#include "tests/renderer/easel.h"
#include "tests/support/test.h"

#include <QTemporaryDir>

#include <stdexcept>

namespace tidepool {

/// Takes scenes of the `basics` package to pixels, in a window where a unit is ten of them.
class BasicsTest : public QObject {
    Q_OBJECT

    static constexpr WindowSize window{200, 100};
    const std::string onBlack = "Camera { background = Color.black };";

    OffscreenSurface m_surface;
    QTemporaryDir m_folder;

    /// Throws if the game has errors or warnings.
    DrawList frameOf(const std::string& scene, const std::string& code = {}, int frames = 1, float dt = 0)
    {
        Sources sources;
        sources.add("game.tide",
                    "using Basics; asset Texture flag = \"flag.png\"; prefab Main {" + scene + "}" + code,
                    SourceOrigin::Game, m_folder.filePath("game.tide").toStdString());
        sources.add("tide.packages", "basics");
        const Compilation compilation = compile(std::move(sources));
        if (!compilation.diagnostics.empty())
            throw std::runtime_error(render(compilation.diagnostics.front(), *compilation.sources));
        Game game(compilation.program, {.optimize = Optimize::No, .textMeasurer = &TextShaper::shared()});
        game.start();
        while (--frames > 0)
            game.frame(dt, window);
        return *game.frame(dt, window);
    }

    static std::vector<std::uint32_t> slotsUnderTheMiddle(const DrawList& list)
    {
        std::vector<std::uint32_t> found;
        for (const EntityRef& each : entitiesAt(list, {100, 50}))
            found.push_back(each.entity.slot());
        return found;
    }

private slots:
    void initTestCase()
    {
        QImage flag(400, 200, QImage::Format_RGB32);
        for (int y = 0; y < flag.height(); ++y) {
            for (int x = 0; x < flag.width(); ++x)
                flag.setPixel(x, y, x < 200 && y < 100 ? qRgb(255, 255, 255) : qRgb(0, 0, 0));
        }
        QVERIFY(flag.save(m_folder.filePath("flag.png")));
    }

    void componentsCoverTheirPlace_data()
    {
        QTest::addColumn<QRect>("bounds");
        const auto row = [](const char* components, QRect bounds) { QTest::newRow(components) << bounds; };
        row("Circle;", {95, 45, 10, 10});
        row("Box;", {95, 45, 10, 10});
        row("Sprite;", {95, 45, 10, 10});
        row("Circle; Transform { localPosition = float3(2, 1, 0), localScale = float3(4, -2, 1) };",
            {100, 30, 40, 20});
        row("Box { size = float2(4, 2) }; Transform { localRotation = quaternion.Euler(0, 0, 90deg) };",
            {90, 30, 20, 40});
        row("Sprite { image = flag };", {80, 40, 20, 10});
        row("Sprite { image = flag, pixelsPerUnit = 50, flipX = true };", {100, 30, 40, 20});
        row("Sprite { image = flag, flipY = true };", {80, 50, 20, 10});
        row("Sprite { image = flag }; Transform { localScale = float3(-1, 1, 1) };", {100, 40, 20, 10});
        row("Sprite { image = flag, part = Rect(0, 0, 0.5, 1) };", {90, 40, 20, 10});
    }

    void componentsCoverTheirPlace()
    {
        QFETCH(const QRect, bounds);
        const DrawList list = frameOf(onBlack + "entity Thing {" + QTest::currentDataTag() + "}");
        QCOMPARE(Ink(m_surface.capture(list)).bounds, bounds);
    }

    void layersComeFirstAndThenTheHierarchy()
    {
        const DrawList list = frameOf("entity A { Circle { layer = 2 }; }"
                                      "entity B { Label { size = 2 }; entity C { Box; } }"
                                      "entity D { Sprite { image = flag }; }"
                                      "entity E { Box { layer = -1 }; }"
                                      "entity F { Circle; }");
        QCOMPARE(slotsUnderTheMiddle(list), (std::vector<std::uint32_t>{1, 6, 4, 3, 2, 5}));
        QVERIFY(entitiesAt(list, {5, 5}).empty());
    }

    void localEntitiesAreDrawnOverTheMatchAndOwnTheirDrawings()
    {
        const DrawList list = frameOf("Circle;", "view Drop() { local Spawn(Box); }", 2);
        const std::vector<EntityRef> found = entitiesAt(list, {100, 50});
        QCOMPARE(found.size(), 2U);
        QCOMPARE(found[0].world, code::WorldKind::Local);
        QCOMPARE(found[1].world, code::WorldKind::Match);
    }

    void aChildIsBlendedWithItsParent()
    {
        // Two and a half ticks have passed, of which views show one and a half.
        const DrawList list = frameOf("Transform; Velocity { linear = float2(2, 0) }; entity Rider { Box; }",
                                      "settings { tickRate = 1; }", 10, 0.25F);
        COMPARE_WITHIN(list.world.shapes.at(0).center.x, 130, 0.01);
    }

    void aLetterboxKeepsTheShapeOfThePicture_data()
    {
        QTest::addColumn<QRect>("picture");
        QTest::addColumn<float>("unit");
        QTest::newRow("1") << QRect(50, 0, 100, 100) << 10.0F;
        QTest::newRow("2") << QRect(0, 0, 200, 100) << 10.0F;
        QTest::newRow("4") << QRect(0, 25, 200, 50) << 5.0F;
    }

    void aLetterboxKeepsTheShapeOfThePicture()
    {
        QFETCH(const QRect, picture);
        QFETCH(const float, unit);
        const DrawList list =
            frameOf(std::string("Box { size = float2(100) }; Camera { letterbox = true, aspect = ") +
                    QTest::currentDataTag() + "};");
        QCOMPARE(Ink(m_surface.capture(list)).bounds, picture);
        COMPARE_WITHIN(list.world.shapes.at(0).halfSize.x, 50 * unit, 0.01);
    }
};

TIDEPOOL_TEST(BasicsTest)

} // namespace tidepool

#include "basics_test.moc"
