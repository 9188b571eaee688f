#include "editor/hierarchy/model/hierarchy_model.h"

#include "core/base/overloaded.h"
#include "editor/widgets/wording.h"

namespace tidepool {

HierarchyModel::HierarchyModel(QObject* parent) : RowTree(parent)
{
    Family top{&rowAt({}), {m_scene.root()}};
    for (const WorldRows& world : m_worlds)
        top.children.push_back(world.heading());
    rearrange({top});
}

void HierarchyModel::show(const Outline& outline)
{
    // The marks of spawned rows come or go, and a view paints all again for a range of rows.
    if (std::exchange(m_isPreview, outline.isPreview) != outline.isPreview)
        emit dataChanged(index(0, 0), index(rowCount() - 1, 0));
    const std::array titles{m_isPreview ? "Spawned by code" : "Match",
                            m_isPreview ? "Spawned by local code" : "Local", "Singletons"};
    for (std::size_t group = 0; group < m_worlds.size(); ++group)
        m_worlds[group].show(titles[group], outline.groups[group]);
}

void HierarchyModel::arrange(std::shared_ptr<const Arrangement> arrangement, NoteOn noteOn)
{
    m_scene.setArrangement(arrangement);
    m_arrangement = std::move(arrangement);
    m_noteOn = std::move(noteOn);
}

const authoring::EntityPath* HierarchyModel::pathAt(const QModelIndex& index) const
{
    return std::get_if<authoring::EntityPath>(&itemAt(index));
}

std::optional<authoring::Node> HierarchyModel::nodeAt(const QModelIndex& index) const
{
    const authoring::EntityPath* path = pathAt(index);
    return path ? m_scene.reader()->find(*path) : std::nullopt;
}

RowLook HierarchyModel::lookAt(const QModelIndex& index) const
{
    RowLook look = ownLookOf(index);
    if (!m_arrangement)
        return look;
    const Selectable target = m_arrangement->targetOf(itemAt(index));
    if (target != Selectable() && target != itemAt(index.parent()))
        look.note = m_noteOn(itemAt(index), target);
    // Names differ only among the children of one parent.
    if (const authoring::EntityPath* path = pathAt(index); path && path->names.size() > 1)
        look.figure = "in " + toQString(authoring::dotted(path->parent().names));
    return look;
}

RowLook HierarchyModel::ownLookOf(const QModelIndex& index) const
{
    const Row& row = rowAt(index);
    if (!row.caption) {
        const std::optional<authoring::Node> node = nodeAt(index);
        return node ? authoredLookOf(*m_scene.reader(), *node) : RowLook();
    }

    RowLook look{RowLook::Kind::Singleton, row.caption->icon(), row.caption->name, row.caption->detail};
    if (const auto* entity = std::get_if<EntityRef>(&row.item)) {
        const bool isSpawned = m_isPreview && row.caption->kind != Caption::Kind::Scene;
        look.kind = isSpawned ? RowLook::Kind::Spawned : RowLook::Kind::Entity;
        look.figure = idText(entity->entity);
        look.origin = isSpawned ? "Spawned by code." : "";
    }
    for (const WorldRows& world : m_worlds) {
        if (world.heading().get() == &row) {
            look.kind = RowLook::Kind::Heading;
            look.figure = countText(world.size());
        }
    }
    return look;
}

QModelIndexList HierarchyModel::indexesOf(std::span<const Selectable> items) const
{
    QModelIndexList indexes;
    std::vector<authoring::EntityPath> paths;
    const auto addEntity = [&](const EntityRef& entity) {
        const bool isInMatch = entity.world == code::WorldKind::Match;
        if (const Row* row =
                rowsOf(isInMatch ? OutlineGroup::Match : OutlineGroup::Local).find(entity.entity.bits))
            indexes << indexOf(*row);
    };
    const auto addSingleton = [&](const SingletonRef& singleton) {
        for (const std::shared_ptr<Row>& row : rowsOf(OutlineGroup::Singletons).heading()->children) {
            if (std::get<SingletonRef>(row->item) == singleton)
                indexes << indexOf(*row);
        }
    };
    const auto addPath = [&](const authoring::EntityPath& path) { paths.push_back(path); };
    for (const Selectable& item : items)
        std::visit(Overloaded{[](std::monostate) {}, addPath, addEntity, addSingleton}, item);
    for (const Row* row : m_scene.find(std::move(paths)))
        indexes << indexOf(*row);
    return indexes;
}

QVariant HierarchyModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        // A view may ask this of every row, so the entity is not looked up.
        if (const authoring::EntityPath* path = pathAt(index))
            return toQString(path->name());
        return lookAt(index).name;
    case Qt::ToolTipRole: return lookAt(index).toolTip();
    case DetailRole: return lookAt(index).detail;
    case FigureRole: return lookAt(index).figure;
    default: return {};
    }
}

Qt::ItemFlags HierarchyModel::flags(const QModelIndex& index) const
{
    return RowTree::flags(index).setFlag(Qt::ItemIsEditable, pathAt(index) != nullptr);
}

} // namespace tidepool
