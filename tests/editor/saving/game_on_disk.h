#pragma once

#include "editor/project/saving/journal_file.h"
#include "tests/editor/window/edited_game.h"

namespace tidepool {

/// A game in a temporary folder, which outlasts the editors that open it.
class GameOnDisk : public OpenEditor {
public:
    static QByteArray weighing(int kilos)
    {
        return EditedGame::code +
               QString("prefab Level { entity Cart { Load { kilos = %1 }; } }\n").arg(kilos).toUtf8();
    }

    GameOnDisk() { save(weighing(10)); }

    std::filesystem::path path(const QString& file = {}) const { return toPath(pathOfFile(file)); }

    QFileInfoList journals() const
    {
        return QDir(pathText(JournalFile::folderFor(path()))).entryInfoList({"*.journal"});
    }

    bool isJournalled(std::string_view words) const
    {
        return std::ranges::any_of(journals(), [&](const QFileInfo& journal) {
            QFile file(journal.filePath());
            return file.open(QIODevice::ReadOnly) && file.readAll().contains(QByteArrayView(words));
        });
    }
};

/// The editor's window on such a game.
class EditorOn : public EditedGame {
public:
    explicit EditorOn(const std::filesystem::path& game)
    {
        QVERIFY(launcher().open(game));
        QVERIFY(activate(window()));
    }

    /// With the unsaved edits. Null if the game has no such file.
    QByteArray latest(const std::string& file = "game.tide") const
    {
        const Documents& documents = workspace().documents();
        const std::string* text = documents.latestText(documents.folder() / file);
        return text ? QByteArray::fromStdString(*text) : QByteArray();
    }

    void pressSave() const
    {
        QVERIFY(activate(window()));
        pressCtrl(Qt::Key_S);
    }
};

} // namespace tidepool
