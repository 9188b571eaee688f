#pragma once

#include "core/authoring/scenes/node.h"
#include "core/lang/vocabulary.h"

namespace tidepool::authoring {

struct AuthoredField {
    /// The expression that gives it its value; empty if the component's default does.
    std::string text;
    /// Whether the entity's own block sets it. Otherwise the value is inherited, or the default.
    bool isSetHere = false;
    /// Why `text` has no value, or empty. The field then reads as if it were not written.
    std::string error;
};

/// A component as all the layers of an entity leave it.
struct AuthoredComponent {
    /// As written.
    std::string name;
    /// Nothing if the code declares no such component. Only `strayFields` is then filled in.
    std::optional<ComponentId> id;
    /// Whether it comes with a prefab, so that it cannot be removed from here.
    bool isInherited = false;
    Value value;
    /// One for each field of its type.
    std::vector<AuthoredField> fields;
    /// The names and texts of what the own block sets and the type lacks.
    std::vector<std::pair<std::string, std::string>> strayFields;
};

/// Works out the values of a draft's entities. They are of the vocabulary's types.
///
/// Inside a value, a reference to an entity is a handle that only this reader can turn into a path.
class SceneReader {
public:
    /// The draft must outlive it.
    SceneReader(const Draft& draft, std::shared_ptr<const Vocabulary> vocabulary)
        : m_draft(draft), m_vocabulary(std::move(vocabulary))
    {}

    const Draft& draft() const { return m_draft; }
    const Vocabulary& vocabulary() const { return *m_vocabulary; }
    const Program& program() const { return m_vocabulary->program(); }
    /// The same, for whoever keeps values or types for longer than the reader lasts.
    std::shared_ptr<const Program> sharedProgram() const { return {m_vocabulary, &program()}; }
    std::optional<Node> find(const EntityPath& path) const { return Node::find(m_draft, path); }

    /// In the order they are written, without edges or what the code lacks. Nothing is evaluated.
    std::vector<ComponentId> componentIdsOf(const Node& node) const;
    std::vector<AuthoredComponent> componentsOf(const Node& node) const;
    std::optional<AuthoredComponent> componentOf(const Node& node, ComponentId id) const;
    /// What the component would be if the entity's own block said nothing of it.
    Value inheritedValueOf(const Node& node, ComponentId id) const;
    /// The layer's entry for a component, or null.
    const Entry* findEntry(const Layer& layer, ComponentId id) const;
    /// The component of an entry, or the relationship of an edge. Nothing if the code has no such thing.
    std::optional<ComponentId> idOf(const Layer& layer, const Entry& entry) const;
    /// A component or an edge before any entry has set its fields. `layer` is the first that has it.
    AuthoredComponent blankOf(const Layer& layer, const Entry& entry, ComponentId id) const;
    /// Gives it the fields that an entry of one of the entity's layers sets.
    void overlay(const Node& node, const Layer& layer, const Entry& entry,
                 AuthoredComponent& component) const;

    /// An expression, as if it were written in the entity's own block.
    Vocabulary::Evaluation evaluate(const Node& node, std::string_view expression, const Type& type) const;

    Entity handleOf(const EntityPath& path) const;
    /// Null for a handle that this reader did not give out.
    const EntityPath* pathOf(Entity handle) const;

private:
    std::optional<AuthoredComponent> combine(const Node& node, std::span<const Layer> layers,
                                             ComponentId id) const;
    Vocabulary::Evaluation evaluate(const Node& node, const Layer& layer, std::string_view expression,
                                    const Type& type) const;

    const Draft& m_draft;
    std::shared_ptr<const Vocabulary> m_vocabulary;
    mutable std::map<EntityPath, Entity> m_handles;
    mutable std::vector<const EntityPath*> m_paths;
};

} // namespace tidepool::authoring
