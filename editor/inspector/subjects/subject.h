#pragma once

#include "editor/inspector/fields/field_context.h"
#include "editor/inspector/subjects/sheet.h"
#include "editor/project/selection.h"

namespace tidepool {

class Workspace;

/// What is inspected: text while the game is stopped, and the live world while it plays.
/// Sections go by name, and an edit's values are of the types in the last sheet.
class Subject : public FieldHost {
public:
    /// Nothing while the values are on their way.
    virtual std::optional<Sheet> read() = 0;

    virtual void edit(const std::string& section, const FieldEdit& edit) = 0;

    // These are called only where the sheet offers them.
    virtual void revert(const std::string& /*section*/, const std::vector<std::string>& /*fields*/) {}
    virtual void applyToPrefab(const std::string& /*section*/, const std::string& /*field*/) {}
    virtual void addComponent(const std::string& /*name*/) {}
    virtual void removeComponent(const std::string& /*name*/) {}
    virtual void rename(const QString& /*typed*/) {}

    Vocabulary::Evaluation evaluate(std::string_view expression, const Type& type) const override;
    std::string write(ValueView value) const override;
    std::optional<Referent> describe(ValueView reference) const final;
    std::vector<Referent> referentsOf(const Type& type) const override;
    void follow(ValueView reference) final;
    void pick(const Type& type, const std::function<void(FieldEdit)>& receive) final;
    void tell(const QString& sentence) final;

protected:
    explicit Subject(Workspace& workspace) : m_workspace(workspace) {}

    Workspace& workspace() const { return m_workspace; }
    /// Where typed names are looked up.
    virtual NameScope scope() const;
    /// The one that describes the sheet's values.
    virtual const Program& program() const = 0;

    /// Nothing if it is gone.
    virtual std::optional<Selectable> targetOf(ValueView) const { return std::nullopt; }
    /// Throws authoring::Refusal for one that a field of that type cannot hold.
    virtual Entity handleOf(const Selectable& entity, const Type& type) const;
    /// A choice for the list of a field of that type.
    Referent referentFor(const Selectable& entity, const Type& type) const;

private:
    Caption captionFor(const Selectable& entity) const;

    Workspace& m_workspace;
    /// A request for a click in the viewport lasts no longer than this.
    QObject m_asker;
};

/// Whether an entity with the components `present` is to get a Transform along with `added`.
bool needsTransform(const Program& program, ComponentId added, std::span<const ComponentId> present);

/// The one for the selection, as the game is now.
std::unique_ptr<Subject> makeSubject(Workspace& workspace);

} // namespace tidepool
