#include "editor/declarations/trait_boxes.h"

#include "editor/widgets/controls.h"

#include <QCheckBox>
#include <QGridLayout>

namespace tidepool {

TraitBoxes::TraitBoxes(std::function<void()> onChange) : m_onChange(std::move(onChange))
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(4);
    grid->setColumnStretch(1, 1);
    add(&RelationshipTraits::isExclusive, "Exclusive", "One target at most.");
    add(&RelationshipTraits::hasReverseIndex, "Reverse index",
        "A target knows its sources, and its edges go with it.");
    add(&RelationshipTraits::cascadesDelete, "Cascade delete", "Destroying the target destroys its sources.");
    add(&RelationshipTraits::isSparse, "Sparse", "For many targets: linking moves no entity.");
    add(&RelationshipTraits::isTransient, "Transient", "Left out of what is saved of a running game.");
}

void TraitBoxes::add(Trait trait, const QString& name, const QString& meaning)
{
    auto* box = new QCheckBox(name);
    box->setObjectName(name);
    connect(box, &QCheckBox::clicked, this, [this, trait](bool isSet) { set(trait, isSet); });
    auto* grid = static_cast<QGridLayout*>(layout());
    const auto row = static_cast<int>(m_boxes.size());
    grid->addWidget(box, row, 0);
    grid->addWidget(makeLabel(meaning, "prose"), row, 1);
    m_boxes.emplace_back(trait, box);
}

void TraitBoxes::set(Trait trait, bool isSet)
{
    m_traits.*trait = isSet;
    // A cascade brings what it needs, and goes with either.
    if (!m_traits.isValid() && isSet)
        m_traits.isExclusive = m_traits.hasReverseIndex = true;
    m_traits.cascadesDelete = m_traits.cascadesDelete && m_traits.isValid();
    for (const auto& [each, box] : m_boxes)
        box->setChecked(m_traits.*each);
    m_onChange();
}

} // namespace tidepool
