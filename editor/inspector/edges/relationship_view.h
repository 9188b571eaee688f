#pragma once

#include "editor/inspector/inspector_context.h"
#include "editor/project/scene/entity_carry.h"

class QBoxLayout;
class QLabel;
class QMenu;
class QToolButton;

namespace tidepool {

class FieldRows;
class SectionHeading;

/// The edges of one relationship: a heading that folds, over the target and the payload of each. An entity
/// that is dropped on it becomes a target.
class RelationshipView final : public QWidget, public EntityReceiver {
    Q_OBJECT

public:
    RelationshipView(InspectorContext& context, const Type& type, const RelationshipTraits& traits);

    /// As SectionView::present.
    void present(const SheetRelationship& relationship, const QStringList& searched);

signals:
    /// The subject lists more edges now.
    void lengthened();

private:
    bool receivesEntities() const override { return m_context.fields.isEditable; }
    void showCarriedOver(bool isOver) override;
    void receiveEntity(const Selectable& entity) override;

    void showFold();
    void fillMenu(QMenu& menu);

    InspectorContext& m_context;
    const Type& m_type;
    SectionHeading* m_heading;
    QWidget* m_body;
    QBoxLayout* m_edgeColumn;
    /// Those past the last edge are hidden.
    std::vector<FieldRows*> m_edges;
    QLabel* m_mixed;
    QToolButton* m_add;
    QToolButton* m_more;
    bool m_isSearched = false;
};

} // namespace tidepool
