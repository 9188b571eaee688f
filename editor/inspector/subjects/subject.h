#pragma once

#include "editor/inspector/fields/field_context.h"
#include "editor/inspector/subjects/sheet.h"
#include "editor/project/edges/edge_commands.h"

namespace tidepool {

class Workspace;

/// What is inspected: text while the game is stopped, and the live world while it plays.
/// An edit's values are of the types in the last sheet.
class Subject : public FieldHost {
public:
    /// Nothing while the values are on their way.
    virtual std::optional<Sheet> read() = 0;

    virtual void edit(const SectionKey& section, const FieldEdit& edit) = 0;

    // These are called only where the sheet offers them.
    virtual void revert(const SectionKey& /*section*/, const std::vector<std::string>& /*fields*/) {}
    virtual void applyToPrefab(const std::string& /*section*/, const std::string& /*field*/) {}
    virtual void addComponent(const std::string& /*name*/) {}
    virtual void removeComponent(const std::string& /*name*/) {}
    virtual void rename(const QString& /*typed*/) {}

    // Edges. A `choice` sets a field to an entity, as those of `referentsOf` and `pick` do.
    /// The entities that could become targets, without those that all the sources have.
    std::vector<Referent> newTargetsFor(const Type& relationship) const;
    void link(const Type& relationship, const FieldEdit& choice);
    /// Choosing none unlinks.
    void retarget(const SectionKey& edge, const Type& relationship, const FieldEdit& choice);
    void unlink(const SectionKey& edges);
    /// Of one relationship, in the sheet.
    std::size_t mostEdges() const { return m_mostEdges; }
    void listMoreEdges() { m_mostEdges *= 2; }
    /// The entities that it shows.
    virtual std::vector<Selectable> sources() const { return {}; }

    Vocabulary::Evaluation evaluate(std::string_view expression, const Type& type) const override;
    std::string write(ValueView value) const override;
    std::optional<Referent> describe(ValueView reference) const final;
    std::vector<Referent> referentsOf(const Type& type) const override;
    void follow(ValueView reference) final;
    void pick(const Type& type, const std::function<void(FieldEdit)>& receive) final;
    std::optional<FieldEdit> editFor(const Selectable& entity, const Type& type) final;
    void tell(const QString& sentence) final;

protected:
    explicit Subject(Workspace& workspace) : m_workspace(workspace) {}

    Workspace& workspace() const { return m_workspace; }
    /// Where typed names are looked up.
    virtual NameScope scope() const;
    /// The one that describes the sheet's values.
    virtual const Program& program() const = 0;

    virtual std::vector<Edge> edgesAt(const SectionKey&) const { return {}; }
    /// Nothing if it is gone.
    virtual std::optional<Selectable> targetOf(ValueView) const { return std::nullopt; }
    /// Throws authoring::Refusal for one that a field of that type cannot hold.
    virtual Entity handleOf(const Selectable& entity, const Type& type) const;
    /// A choice for the list of a field of that type.
    Referent referentFor(const Selectable& entity, const Type& type) const;

private:
    Caption captionFor(const Selectable& entity) const;
    std::optional<Selectable> chosenIn(const FieldEdit& choice, const Type& relationship) const;

    Workspace& m_workspace;
    std::size_t m_mostEdges = 20;
    /// A request for a click in the viewport lasts no longer than this.
    QObject m_asker;
};

/// Whether an entity with the components `present` is to get a Transform along with `added`.
bool needsTransform(const Program& program, ComponentId added, std::span<const ComponentId> present);

/// The one for the selection, as the game is now.
std::unique_ptr<Subject> makeSubject(Workspace& workspace);

} // namespace tidepool
