#pragma once

#include "editor/inspector/subjects/text_subject.h"

namespace tidepool {

/// Entities as their scene's text has them. Of several, it shows the components that all have.
class SceneSubject final : public TextSubject {
public:
    SceneSubject(Workspace& workspace, std::vector<authoring::EntityPath> paths)
        : TextSubject(workspace), m_paths(std::move(paths))
    {}

    std::optional<Sheet> read() override;

    void edit(const SectionKey& section, const FieldEdit& edit) override;
    void revert(const SectionKey& section, const std::vector<std::string>& fields) override;
    void applyToPrefab(const std::string& section, const std::string& field) override;
    void addComponent(const std::string& name) override;
    void removeComponent(const std::string& name) override;
    void rename(const QString& typed) override;

    std::vector<Selectable> sources() const override;

    Vocabulary::Evaluation evaluate(std::string_view expression, const Type& type) const override;
    std::string write(ValueView value) const override;
    std::vector<Referent> referentsOf(const Type& type) const override;

private:
    using NodeEdit = std::function<void(authoring::SceneWriter&, const authoring::Node&, ComponentId)>;

    const Program& program() const override { return *m_program; }
    std::vector<Edge> edgesAt(const SectionKey& key) const override;
    std::optional<Selectable> targetOf(ValueView reference) const override;
    Entity handleOf(const Selectable& entity, const Type& type) const override;

    /// Those that exist.
    std::vector<authoring::Node> nodes() const;
    /// An edit of a component of each of them.
    Edit forEach(const std::string& component, const NodeEdit& edit) const;

    std::vector<authoring::EntityPath> m_paths;
    std::shared_ptr<const Program> m_program;
};

} // namespace tidepool
