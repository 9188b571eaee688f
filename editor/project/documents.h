#pragma once

#include "core/authoring/scenes/scene_reader.h"
#include "core/base/text_file.h"

#include <QObject>

#include <set>

namespace tidepool {

/// A scene with a mistake in it must still open, so that it can be mended.
CompileOptions editorCompileOptions();

/// The text of a game's code and scenes, with the edits that are not saved yet, and how it stands
/// to what is on disk. Edits come through Editing, so that each can be undone.
class Documents final : public QObject {
    Q_OBJECT

public:
    /// `game` is a folder or one file, and absolute.
    explicit Documents(std::filesystem::path game);

    const std::filesystem::path& game() const { return m_game; }
    /// The game's, or the one that its only file is in.
    std::filesystem::path folder() const;
    bool isSingleFile() const { return m_isSingleFile; }
    /// Why the files could not be read when that was last tried, or empty.
    const std::string& readError() const { return m_readError; }
    /// Whether none of them was there then. Their text is still here, and saving writes all of it.
    bool isGone() const { return m_isGone; }

    const authoring::Draft& draft() const { return m_draft; }
    /// It knows the newest declarations that had no errors. Valid until the text changes.
    const authoring::SceneReader& reader() const { return *m_reader; }
    /// With the typing that has not reached the draft yet. Null if the game has no such file.
    const std::string* latestText(const std::filesystem::path& path) const;
    /// Whether there is such typing.
    bool isBeingTyped() const { return !m_typed.empty(); }
    /// As it was last read or saved. Null if it was not on disk.
    const std::string* savedText(const std::filesystem::path& path) const;
    /// How it is written when it is saved.
    TextForm formOf(const std::filesystem::path& path) const;
    /// For a file that is not on disk. One that is keeps its own form.
    void suggestForm(const std::filesystem::path& path, TextForm form) { m_forms.try_emplace(path, form); }
    /// A copy of all the text, to compile.
    Sources sources() const;
    /// The same, with other text for some files.
    Sources sourcesOf(const std::function<std::string(const authoring::Document&)>& textOf) const;

    /// Those that differ from what was last read or saved. A new or deleted file is one.
    std::vector<std::filesystem::path> modifiedFiles() const;
    bool isModified() const { return !modifiedFiles().empty(); }
    /// Writes each modified file whole or not at all. Returns why one was not saved, as a sentence, or
    /// nothing if all were. The edits are kept either way.
    [[nodiscard]] std::optional<QString> save();
    /// The user is leaving, and does not want the edits. Unless they say so, edits outlast the editor.
    void giveUpEdits() { m_areEditsGivenUp = true; }
    bool areEditsGivenUp() const { return m_areEditsGivenUp; }

    /// Takes in what other programs have changed, except in files that are modified here too.
    void readDisk();
    /// Those files. Nothing is saved until the user has chosen one of the next two.
    std::vector<std::filesystem::path> conflicts() const;
    void keepEdits();
    void takeDiskVersions();

    /// For when a package or an asset has changed, which no text here shows.
    void rereadDeclarations();

signals:
    /// The text or the reader is new.
    void changed();
    /// `latestText` is new, but the draft is not.
    void typedInto();
    /// What is modified or in conflict may be different.
    void stateChanged();
    /// A file that had been edited took the text from disk, which is a step of its history.
    void reloaded(const tidepool::authoring::Change& change);
    /// The draft is about to be compared with the disk, so all typing must be in it.
    void aboutToMeetDisk();

private:
    friend class Editing;

    /// What a file says after a run of typing.
    struct Typed {
        std::filesystem::path path;
        std::string text;
        QString title;
        int run = 0;
    };

    /// Nothing for a file that does not exist.
    using Contents = std::optional<std::string>;

    /// Makes a new reader if the declarations are other than it knows.
    void followDeclarations();
    void noteEdited(const authoring::Change& change);
    void noteTyped(Typed typed);
    void noteSaved(const std::filesystem::path& path, Contents contents);
    void announce();

    bool isModified(const std::filesystem::path& path) const;
    /// Finds what can be known of a game that cannot be read as a whole.
    void readWhatIsLeft();
    void reload(std::map<std::filesystem::path, Contents> files);

    std::filesystem::path m_game;
    bool m_isSingleFile;
    std::string m_readError;
    bool m_isGone = false;
    bool m_areEditsGivenUp = false;
    authoring::Draft m_draft;
    std::vector<Typed> m_typed;
    std::optional<authoring::SceneReader> m_reader;
    Sources m_declarations;

    std::map<std::filesystem::path, std::string> m_saved;
    /// As each file was last found on disk, and as it is written back.
    std::map<std::filesystem::path, TextForm> m_forms;
    std::map<std::filesystem::path, Contents> m_conflicts;
    std::set<std::filesystem::path> m_everEdited;
};

} // namespace tidepool
