#pragma once

#include "core/authoring/literal_writer.h"
#include "core/authoring/scenes/scene_reader.h"
#include "core/authoring/text/patch.h"

#include <set>

namespace tidepool::authoring {

/// A component of one entity, whose fields an edit has set.
struct EditedComponent {
    EntityPath entity;
    /// Qualified.
    std::string component;

    auto operator<=>(const EditedComponent&) const = default;
};

/// Collects patches to any number of prefabs, and then changes each file once.
///
/// Reading goes on seeing the text as it was until `flush`, so nodes stay valid until then. What is
/// not flushed is dropped. The edits themselves are in value_edits.h and tree_edits.h.
class SceneWriter {
public:
    /// Both are for the same draft, and must outlive the writer.
    SceneWriter(const SceneReader& reader, Transaction& transaction)
        : m_reader(reader), m_transaction(transaction)
    {}

    const SceneReader& reader() const { return m_reader; }
    const Draft& draft() const { return m_reader.draft(); }
    Transaction& transaction() { return m_transaction; }

    /// Refuses an entity that is gone, or whose file has a syntax error.
    Node require(const EntityPath& path) const;

    /// The patch of a whole prefab. Refuses one whose file has a syntax error.
    BlockPatch& patchOf(PrefabSource source);
    /// The patch of an entity's own block. For an inherited entity, that block and those around it
    /// exist only while they override something.
    BlockPatch& patchOf(const Node& node);
    /// The patch of the entry that this block has for a component, or is to have.
    EntryPatch& patchOf(const Node& node, ComponentId id);
    /// Adds a `using` line to a file that cannot see the namespace yet.
    void addImport(const Document& document, const std::string& space);
    /// Those that text needs which comes from `scope`.
    void addImports(const Document& document, const NameScope& scope);

    /// For values in the block of the entity at `holder`, which need not exist yet.
    LiteralWriter literalsAt(PrefabSource source, const EntityPath& holder) const;

    void flush();

    /// Lets a preview follow an edit at once, without waiting for the compiler.
    void noteEdited(EditedComponent edited) { m_edited.insert(std::move(edited)); }
    const std::set<EditedComponent>& edited() const { return m_edited; }

private:
    const SceneReader& m_reader;
    Transaction& m_transaction;
    /// By the prefab's name.
    std::map<std::string, BlockPatch> m_patches;
    std::map<std::filesystem::path, std::set<std::string>> m_imports;
    std::set<EditedComponent> m_edited;
};

/// Refuses a file with a syntax error, since an edit of it might make things worse.
void requireParsed(const Document& document);

} // namespace tidepool::authoring
