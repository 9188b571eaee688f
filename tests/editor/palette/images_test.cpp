#include "core/runtime/draw/draw_list.h"
#include "editor/palette/palette_panel.h"
#include "editor/viewport/scene_view.h"
#include "tests/editor/palette/palette_user.h"

#include <QApplication>
#include <QDir>
#include <QDropEvent>
#include <QMessageBox>
#include <QPushButton>

namespace tidepool {
namespace {

PaletteUser::Files gameWithHero()
{
    return {
        {"game.tide", "asset Texture hero = \"art/hero.png\";\ncomponent Face { Texture image = hero; }\n"},
        {"Main.tprefab", "using Basics;\nprefab Main { entity Player { Sprite { image = hero }; } }\n"},
        {"tide.packages", "basics\n"},
        {"art/hero.png", imageBytes(Qt::red)}};
}

/// Of each sprite in the preview.
QList<int> widthsOfImages(Workspace& workspace)
{
    const DrawList& picture = *workspace.game().report().picture;
    QList<int> widths;
    for (const DrawBatch& batch : picture.world.batches) {
        if (const auto image = picture.images.find(batch.texture.image))
            widths << image->width;
    }
    return widths;
}

QStringList filesInArt(const PaletteUser& user)
{
    return QDir(user.pathOfFile("art")).entryList(QDir::Files);
}

} // namespace

class ImagesTest : public QObject {
    Q_OBJECT

private slots:
    void anImageInANewFolderIsListedAndStaysHeldOnceItIsDeclared()
    {
        const PaletteUser user(PaletteUser::Files{{"game.tide", "prefab Main { }"}});
        user.write("art/gull.png", imageBytes(Qt::white));
        QTRY_VERIFY(user.item("gull"));

        user.clickOn("gull");
        click(user.find<SceneView>(), QPoint(100, 100));
        QVERIFY(user.settle());
        QTRY_COMPARE(user.item("gull")->image->asset, "gull");
        click(user.find<SceneView>(), QPoint(300, 100));
        QCOMPARE(user.text().count("image = gull "), 2);
    }

    void anImportedImageIsPointedOut()
    {
        const PaletteUser user({{"game.tide", "prefab Main { }"}, {"../gull.png", imageBytes(Qt::white)}});
        dropFiles(user.find<PalettePanel>(), {user.pathOfFile("../gull.png")});
        QCOMPARE(user.told(), "gull.png is in the palette, under Images.");
        QCOMPARE(user.view()->currentIndex().data().toString(), "gull");
    }

    void aDroppedImageIsCopiedInAndBecomesASprite()
    {
        const PaletteUser user({{"game.tide", "prefab Main { }"},
                                {"images/my ship.png", imageBytes(Qt::red)},
                                {"../my ship.png", imageBytes(Qt::blue, {300, 50})},
                                {"../notes.txt", "words"},
                                {"../torn.png", imageBytes(Qt::blue).left(60)}});
        QCOMPARE(user.model().placeableOf(*user.item("my ship")).extent, QRectF(-1, -0.5, 2, 1));
        auto* viewport = user.window()->findChild<SceneView*>();
        dropFiles(viewport, {user.pathOfFile("../notes.txt")});
        QCOMPARE(user.told(), "notes.txt is not a PNG or JPEG image.");
        dropFiles(viewport, {user.pathOfFile("../torn.png")});
        QVERIFY(user.told().startsWith("Cannot use torn.png"));
        QVERIFY(!user.workspace().documents().isModified());

        dropFiles(viewport, {user.pathOfFile("../my ship.png")});
        dropFiles(viewport, {user.pathOfFile("../my ship.png")});
        QCOMPARE(QDir(user.pathOfFile("images")).entryList(QDir::Files),
                 (QStringList{"my ship.png", "my ship2.png"}));
        QCOMPARE(user.onDisk("images/my ship.png"), imageBytes(Qt::red));
        QCOMPARE(user.text("assets.tide"), "asset Texture myShip2 = \"images/my ship2.png\";\n");
        QCOMPARE(user.text("game.tide").count("Sprite { image = myShip2 };"), 2);

        user.doubleClickOn("my ship");
        QVERIFY(user.settle());
        QVERIFY(user.workspace().findings().empty());
        QCOMPARE(widthsOfImages(user.workspace()), (QList{300, 200}));
        for (int step = 0; step < 3; ++step)
            user.workspace().editing().undo();
        QVERIFY(!user.workspace().documents().isModified());

        dropFiles(user.view(), {user.pathOfFile("../my ship.png")});
        QCOMPARE(user.workspace().documents().modifiedFiles().size(), 1U);
        QVERIFY(user.text("assets.tide").contains("myShip2"));
    }

    void aRenameIsOneStepAndTheSavedGameAlwaysHasItsFile()
    {
        const PaletteUser user(gameWithHero());
        user.choose("hero", "Rename…");
        user.answer("brave knight");
        QCOMPARE(user.text("game.tide"), "asset Texture braveKnight = \"art/brave knight.png\";\ncomponent "
                                         "Face { Texture image = braveKnight; }\n");
        QVERIFY(user.text("Main.tprefab").contains("image = braveKnight"));
        QVERIFY(user.settle());
        QVERIFY(user.item("brave knight") && !user.item("hero"));
        QCOMPARE(filesInArt(user), (QStringList{"brave knight.png", "hero.png"}));
        QVERIFY(!user.workspace().documents().save());
        QCOMPARE(filesInArt(user), QStringList{"brave knight.png"});

        user.workspace().editing().undo();
        QVERIFY(!user.workspace().documents().save());
        for (const auto& [file, bytes] : gameWithHero())
            QCOMPARE(user.onDisk(file), bytes);
        QCOMPARE(filesInArt(user), QStringList{"hero.png"});
        QVERIFY(user.settle());
        QVERIFY(user.workspace().findings().empty());

        user.write("art/taken.png", imageBytes(Qt::green));
        user.choose("hero", "Rename…");
        user.answer("taken");
        QCOMPARE(user.told(), "There is already a file taken.png.");
        QCOMPARE(user.onDisk("art/taken.png"), imageBytes(Qt::green));
    }

    void aRenameThatIsNeverSavedLeavesTheFileAsItWas()
    {
        PaletteUser user(gameWithHero());
        user.clickOn("hero");
        press(user.view(), Qt::Key_F2);
        user.answer("knight");
        QCOMPARE(filesInArt(user), (QStringList{"hero.png", "knight.png"}));

        user.launcher().showWelcome();
        auto* question = user.window()->findChild<QMessageBox*>();
        QVERIFY(question && activate(question));
        click(question->button(QMessageBox::Discard));
        QTRY_COMPARE(filesInArt(user), QStringList{"hero.png"});
    }

    void aMissingOrBrokenImageShowsAPlaceholderUntilItIsBack()
    {
        PaletteUser::Files files = gameWithHero();
        files.erase("art/hero.png");
        const PaletteUser user(files);
        QVERIFY(user.item("hero: missing"));
        QCOMPARE(user.workspace().findings().size(), 1U);
        QCOMPARE(widthsOfImages(user.workspace()), QList{100});
        user.doubleClickOn("Box");
        QVERIFY(user.text("Main.tprefab").contains("entity Box"));

        user.write("art/hero.png", "not an image");
        QTRY_VERIFY_WITH_TIMEOUT(
            user.item("hero") &&
                user.workspace().findings().at(0).diagnostic.message.starts_with("cannot load"),
            20000);
        QVERIFY(user.settle());
        QCOMPARE(widthsOfImages(user.workspace()), QList{100});

        user.write("art/hero.png", imageBytes(Qt::red));
        QTRY_COMPARE_WITH_TIMEOUT(widthsOfImages(user.workspace()), QList{200}, 20000);
        QVERIFY(user.workspace().findings().empty());
    }
};

TIDEPOOL_TEST(ImagesTest)

} // namespace tidepool

#include "images_test.moc"
