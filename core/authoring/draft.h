#pragma once

#include "core/authoring/text/outline.h"
#include "core/base/source.h"

#include <filesystem>
#include <map>

namespace tidepool::authoring {

/// One file of code or scenes, as the editor has it.
struct Document {
    std::filesystem::path path;
    std::string text;
    Outline outline;
    /// It can be read, but not edited.
    bool isOfPackage = false;
};

/// A prefab and the file that it is written in. Valid until the draft changes.
struct PrefabSource {
    const Document* document = nullptr;
    const PrefabText* prefab = nullptr;

    explicit operator bool() const { return prefab != nullptr; }
    bool operator==(const PrefabSource&) const = default;
};

/// A change to one file. One that is made starts out empty, and one that is deleted ends up so.
struct FileEdit {
    std::filesystem::path path;
    Splices splices;
    bool makesFile = false;
    bool deletesFile = false;
};

/// Edits in the order they were made. Every change to a game is one of these, so undoing needs no
/// knowledge of what the change meant, and always gives back the very same bytes.
using Change = std::vector<FileEdit>;

Change inverseOf(const Change& change);

/// The text of a game's files, with the edits that may not be saved yet. It knows nothing of disks.
class Draft {
public:
    /// Adds a file, or gives it other text.
    void load(const std::filesystem::path& path, std::string text);
    void forget(const std::filesystem::path& path) { m_documents.erase(path); }
    /// Takes in the prefabs of the packages among these files, in place of those that it had.
    void loadPackages(const Sources& sources);
    /// The edit must have been made for the file as it is now.
    void apply(const FileEdit& edit);
    void apply(const Change& change);

    const std::map<std::filesystem::path, Document>& documents() const { return m_documents; }
    const Document* find(const std::filesystem::path& path) const;

    /// The game's own.
    std::vector<PrefabSource> prefabs() const;
    std::vector<PrefabSource> packagePrefabs() const;
    /// Of the game or of a package.
    PrefabSource findPrefab(std::string_view qualifiedName) const;
    /// What a name means where it is written.
    PrefabSource findPrefab(const NameScope& scope, std::string_view written) const;

private:
    std::map<std::filesystem::path, Document> m_documents;
    std::map<std::filesystem::path, Document> m_packageDocuments;
};

/// Makes edits to a draft, and takes them back unless it is committed. So an edit that is refused
/// halfway leaves nothing behind.
class Transaction {
public:
    explicit Transaction(Draft& draft) : m_draft(draft) {}
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;
    ~Transaction() { m_draft.apply(inverseOf(m_change)); }

    const Draft& draft() const { return m_draft; }

    void splice(const std::filesystem::path& path, Splices splices);
    /// Refuses a path that the draft has.
    void makeFile(const std::filesystem::path& path, std::string text);
    void deleteFile(const std::filesystem::path& path);

    /// Empty if nothing changed.
    Change commit();

private:
    void make(FileEdit edit);

    Draft& m_draft;
    Change m_change;
};

} // namespace tidepool::authoring
