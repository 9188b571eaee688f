#pragma once

#include <compare>
#include <span>
#include <string>
#include <vector>

namespace tidepool::authoring {

/// The names of children that lead from one entity down to another.
using Names = std::vector<std::string>;

/// `Big.Wheel`, as a reference is written.
std::string dotted(std::span<const std::string> names);
/// The reverse. Blanks around the dots are dropped.
Names undotted(std::string_view written);

/// Which entity of which prefab. It is made of names, so it means the same after an undo or a reload.
struct EntityPath {
    /// Qualified.
    std::string prefab;
    /// None for the root.
    Names names;

    bool isRoot() const { return names.empty(); }
    /// The root goes by the prefab's name.
    std::string name() const;
    /// It must not be the root.
    EntityPath parent() const { return {prefab, {names.begin(), names.end() - 1}}; }
    EntityPath child(std::string childName) const;
    /// Whether `other` is this entity or one of its descendants.
    bool holds(const EntityPath& other) const;
    /// Where it is once `from`, which holds it, has gone to `to`.
    EntityPath carriedAlong(const EntityPath& from, EntityPath to) const;

    auto operator<=>(const EntityPath&) const = default;
};

} // namespace tidepool::authoring
