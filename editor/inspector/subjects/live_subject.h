#pragma once

#include "editor/inspector/subjects/subject.h"

namespace tidepool {

/// An entity or a singleton as the game has it. It can be changed while that plays or is paused.
class LiveSubject final : public Subject {
public:
    LiveSubject(Workspace& workspace, Selectable item) : Subject(workspace), m_item(std::move(item)) {}

    std::optional<Sheet> read() override;
    void edit(const std::string& section, const FieldEdit& edit) override;
    std::vector<Referent> referentsOf(const Type& type) const override;

private:
    const Program& program() const override { return *m_program; }
    std::optional<Selectable> targetOf(ValueView reference) const override;
    Entity handleOf(const Selectable& entity, const Type& type) const override;

    std::optional<Sheet> readEntity(EntityRef entity) const;
    Sheet readSingleton(const std::string& name) const;
    Sheet emptySheet() const;

    Selectable m_item;
    std::shared_ptr<const Program> m_program;
};

} // namespace tidepool
