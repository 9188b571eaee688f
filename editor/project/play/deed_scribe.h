#pragma once

#include "core/authoring/scenes/scene_writer.h"
#include "editor/project/play/deeds.h"

namespace tidepool {

/// Does to a game's text what deeds did to its world. They must come in their order, and some may be left
/// out.
class DeedScribe {
public:
    /// What was put under nothing goes under `root`.
    DeedScribe(const DeedLog& log, authoring::SceneWriter& writer, authoring::EntityPath root);

    /// Throws authoring::Refusal, after which it can go on with others.
    void write(const Deed& deed);
    /// Until then, the scenes may lack some of what was written.
    void flush();
    /// Flushes, and writes the singletons.
    void finish();

    /// Where the text has it by now, if it does.
    std::optional<authoring::EntityPath> pathOf(TouchedId entity) const;
    /// A singleton's, as they will be after `finish`.
    Value defaultsOf(SingletonId singleton) const;

private:
    /// Deeds of one kind are written together, since each flush goes over a whole file.
    enum class Batch : std::uint8_t { Values, Components, Edges, Deletions, Single };

    void write(const deed::Set& set);
    void write(const deed::Equip& equip);
    void write(const deed::Make& make);
    void write(const deed::Delete& deletion);
    void write(const deed::Reparent& link);
    void write(const deed::Relink& moved);
    void writePayload(const deed::Set& set, const BoundField& field);

    /// The source of an edge that is about to change. Nothing if the change is not to be written.
    std::optional<authoring::Node> beginEdge(TouchedId source, ComponentId relationship);
    void begin(Batch batch);
    /// Deletes what was pasted only along with others, and whose own deed was left out.
    void endPaste();
    authoring::Node require(TouchedId entity) const;
    authoring::EntityPath requireParent(std::optional<TouchedId> parent) const;
    ComponentId requireComponent(const DeclarationName& name) const;
    /// Leaves `owner` as it is if the text could not say the result.
    void assign(Value& owner, const FieldPath& path, const Type& type, const HeldValue& held,
                const authoring::LiteralWriter& literals) const;

    const DeedLog& m_log;
    authoring::SceneWriter& m_writer;
    const authoring::SceneReader& m_reader;
    authoring::EntityPath m_root;
    std::map<TouchedId, authoring::EntityPath> m_paths;

    Batch m_batch = Batch::Single;
    std::map<std::pair<authoring::EntityPath, ComponentId>, Value> m_values;
    /// The components and relationships that this batch has changed.
    std::set<std::pair<TouchedId, ComponentId>> m_equipped;
    std::vector<authoring::EntityPath> m_doomed;
    /// What came together is pasted together, so that references and edges among it stay among it.
    std::shared_ptr<const std::string> m_pasted;
    std::vector<authoring::EntityPath> m_pastedTops;
    std::set<authoring::EntityPath> m_unclaimed;
    std::map<SingletonId, Value> m_defaults;
};

} // namespace tidepool
