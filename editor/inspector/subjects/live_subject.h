#pragma once

#include "editor/inspector/subjects/subject.h"
#include "editor/project/play/play_editing.h"

namespace tidepool {

/// Entities or a singleton as the game has them. They can be changed while that plays or is paused.
/// Of several entities, it shows the components that all have.
class LiveSubject final : public Subject {
public:
    LiveSubject(Workspace& workspace, std::vector<Selectable> items);

    std::optional<Sheet> read() override;
    void edit(const SectionKey& section, const FieldEdit& edit) override;
    void addComponent(const std::string& name) override;
    void removeComponent(const std::string& name) override;
    std::vector<Selectable> sources() const override;
    void beginGesture() override { m_isInGesture = true; }
    void endGesture(bool isKept) override;
    std::vector<Referent> referentsOf(const Type& type) const override;

private:
    /// A component or an edge of one entity, or a singleton, whose entity is null.
    struct Holding {
        EntityRef entity;
        Value value;
    };
    struct Holdings {
        /// First, so that it outlives the values.
        std::shared_ptr<const Program> program;
        std::vector<Holding> all;
    };

    const Program& program() const override { return *m_program; }
    std::vector<Edge> edgesAt(const SectionKey& key) const override;
    std::optional<Selectable> targetOf(ValueView reference) const override;
    Entity handleOf(const Selectable& entity, const Type& type) const override;

    /// Those of the items that are alive and on show.
    std::vector<EntityRef> entities() const;
    /// Empty while the report lacks some of them.
    std::vector<const InspectedEntity*> inspected() const;
    Holdings holdingsOf(const SectionKey& section) const;
    std::optional<Sheet> readEntities() const;
    void presentAlone(Sheet& sheet, const InspectedEntity& entity) const;
    Sheet readSingleton(const std::string& name) const;
    Sheet emptySheet() const;

    std::vector<Selectable> m_items;
    /// How many are selected, which may be too many to show.
    std::size_t m_selectedCount;
    std::shared_ptr<const Program> m_program;
    bool m_isInGesture = false;
    std::optional<PlayEditing::Gesture> m_gesture;
    /// As the gesture found them.
    std::optional<Holdings> m_found;
};

} // namespace tidepool
