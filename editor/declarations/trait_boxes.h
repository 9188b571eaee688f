#pragma once

#include "core/ecs/relationships/traits.h"

#include <QWidget>

#include <functional>

class QCheckBox;

namespace tidepool {

/// A check box for each trait of a relationship. Together they are always valid.
class TraitBoxes final : public QWidget {
public:
    explicit TraitBoxes(std::function<void()> onChange);

    const RelationshipTraits& traits() const { return m_traits; }

private:
    using Trait = bool RelationshipTraits::*;

    void add(Trait trait, const QString& name, const QString& meaning);
    void set(Trait trait, bool isSet);

    RelationshipTraits m_traits;
    std::function<void()> m_onChange;
    std::vector<std::pair<Trait, QCheckBox*>> m_boxes;
};

} // namespace tidepool
