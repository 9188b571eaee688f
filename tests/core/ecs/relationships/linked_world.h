#pragma once

#include "core/ecs/world.h"
#include "tests/core/ecs/samples.h"

namespace tidepool {

/// The layout of every edge of a LinkedWorld but those of ChildOf.
struct LabelledEdge {
    Entity target;
    std::int32_t number = 0;
    Text label;
};

/// A world with a relationship for each valid mix of traits, ChildOf, and two tags.
struct LinkedWorld {
    LinkedWorld()
    {
        for (unsigned bits = 0; bits < 16; ++bits) {
            const RelationshipTraits traits{.isExclusive = (bits & 1) != 0,
                                            .isSparse = (bits & 2) != 0,
                                            .hasReverseIndex = (bits & 4) != 0,
                                            .cascadesDelete = (bits & 8) != 0};
            if (traits.isValid())
                kinds.push_back(declare("Kind" + std::to_string(bits), traits));
        }
    }

    ComponentId declare(std::string name, RelationshipTraits traits)
    {
        return edges.declare(
            declareStruct(types, std::move(name),
                          {{"target", &entityType}, {"number", &intType}, {"label", &textType}}),
            traits);
    }

    const RelationshipTraits& traitsOf(ComponentId relationship) const
    {
        return edges[relationship].edges.traits();
    }

    Linking link(Entity source, ComponentId relationship, Entity target, std::int32_t number = 0)
    {
        return edges.link(source, relationship,
                          bytesOf(LabelledEdge{target, number, Text(std::to_string(number))}));
    }

    /// -1 if there is no such edge, or its label is not its number.
    std::int32_t numberOf(Entity source, ComponentId relationship, Entity target) const
    {
        const Value value = edges.get(source, relationship, target);
        const auto* edge = reinterpret_cast<const LabelledEdge*>(value.bytes());
        return value.type() && edge->label.view() == std::to_string(edge->number) ? edge->number : -1;
    }

    TypeTable types;
    World world;
    Relationships& edges = world.relationships();
    ComponentId rock = world.registerComponent(declareStruct(types, "Rock"));
    ComponentId marked = world.registerComponent(declareStruct(types, "Marked"), StorageKind::Sparse);
    ComponentId childOf = edges.declareChildOf(declareStruct(types, "ChildOf", {{"target", &entityType}}));
    std::vector<ComponentId> kinds;
};

} // namespace tidepool
