#pragma once

#include "editor/hierarchy/model/row_look.h"
#include "editor/hierarchy/model/scene_rows.h"
#include "editor/hierarchy/model/world_rows.h"

namespace tidepool {

/// Four rows are always at its top: the root of the open scene, and a heading for each OutlineGroup.
class HierarchyModel final : public RowTree {
public:
    enum Role : std::uint16_t {
        FigureRole = Qt::UserRole,
        DetailRole,
    };

    explicit HierarchyModel(QObject* parent = nullptr);

    SceneRows& scene() { return m_scene; }
    const SceneRows& scene() const { return m_scene; }
    void show(const Outline& outline);
    /// Gives the note for an entity whose target is not the row above it.
    using NoteOn = std::function<QString(const Selectable& source, const Selectable& target)>;
    /// The scene's rows show it once they follow the text, and the others with an outline that has it.
    void arrange(std::shared_ptr<const Arrangement> arrangement, NoteOn noteOn);
    /// Null while entities are under their parents.
    const Arrangement* arrangement() const { return m_arrangement.get(); }

    QModelIndex sceneIndex() const { return indexOf(*m_scene.root()); }
    QModelIndex headingIndex(OutlineGroup group) const { return indexOf(*rowsOf(group).heading()); }
    const Selectable& itemAt(const QModelIndex& index) const { return rowAt(index).item; }
    /// Null unless it is an entity of the open scene's text.
    const authoring::EntityPath* pathAt(const QModelIndex& index) const;
    std::optional<authoring::Node> nodeAt(const QModelIndex& index) const;
    RowLook lookAt(const QModelIndex& index) const;

    using RowTree::indexOf;
    QModelIndex indexOf(const Selectable& item) const { return indexesOf({&item, 1}).value(0); }
    /// Of those that have a row, in no particular order.
    QModelIndexList indexesOf(std::span<const Selectable> items) const;

    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    RowLook ownLookOf(const QModelIndex& index) const;
    Row::Children load(const Row& row) const override { return m_scene.load(row); }
    const WorldRows& rowsOf(OutlineGroup group) const { return m_worlds[static_cast<std::size_t>(group)]; }

    SceneRows m_scene{*this};
    std::array<WorldRows, 3> m_worlds{
        {{*this, OutlineGroup::Match}, {*this, OutlineGroup::Local}, {*this, OutlineGroup::Singletons}}};
    std::shared_ptr<const Arrangement> m_arrangement;
    NoteOn m_noteOn;
    bool m_isPreview = false;
};

} // namespace tidepool
