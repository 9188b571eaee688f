#pragma once

#include "core/authoring/scenes/scene_writer.h"
#include "core/lang/references.h"

namespace tidepool::authoring {

struct Rename {
    /// Qualified: `Farm.Cart`, `Farm.Cart.load`, `Mood.Wild`.
    std::string from;
    /// One identifier.
    std::string to;
};

/// Renames types, fields, enum members, prefabs, assets and constants, in code and scenes alike.
///
/// It changes exactly the names that the checker resolves to the declaration, and then has the checker
/// confirm that each name still means what it did. Everything here throws Refusal.
class Renamer {
public:
    /// Compiles the reader's draft, and refuses code with errors. It serves until the draft changes.
    explicit Renamer(const SceneReader& reader);

    /// Refuses what a package or the language declares.
    const Declaration& require(std::string_view qualifiedName) const;

    /// Where its name stands, the declaration included, in source order.
    std::vector<SourceRange> placesOf(const Declaration& declaration) const;
    /// A sentence for each place that may mean it, but that the checker cannot see into.
    std::vector<std::string> caveatsOf(const Declaration& declaration) const;
    const std::shared_ptr<const Sources>& sources() const { return m_before.compilation.sources; }

    /// Refuses an invalid name or a clash. It is quick, and `apply` may still find more.
    void check(const Rename& rename) const;
    /// `game` is the game's folder, or its only file.
    void apply(SceneWriter& writer, const std::filesystem::path& game, std::vector<Rename> renames) const;

private:
    const Declaration* find(std::string_view qualifiedName) const;
    void addLayoutRenames(std::vector<Rename>& renames) const;
    bool movesStartScene(const Rename& rename) const;

    const SceneReader& m_reader;
    IndexedCompilation m_before;
};

} // namespace tidepool::authoring
