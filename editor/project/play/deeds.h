#pragma once

#include "core/authoring/scenes/entity_path.h"
#include "core/runtime/inspection/field_address.h"

#include <QString>

#include <map>

// What the user has done to a running game, as data. It goes by names and not by the ids of one program or
// the handles of one match, so it outlasts reloads, seeks and the game itself.

namespace tidepool {

enum class TouchedId : std::uint32_t {};

/// An entity that some deed mentions.
struct Touched {
    QString name;
    code::WorldKind world = code::WorldKind::Match;
    /// Nothing unless a scene's file made it.
    std::optional<authoring::EntityPath> path;
    /// It was placed or duplicated.
    bool isByUser = false;
    /// It gets a new one whenever it is brought back. A seek may bring an older one to life.
    std::vector<Entity> handles;
};

/// A value, and who the handles in it stand for.
struct HeldValue {
    Value value;
    std::map<Entity, TouchedId> targets;
};

struct HeldEdge {
    DeclarationName relationship;
    /// It may be gone.
    TouchedId target{};
    /// An edge with a null target. Without a type for the defaults.
    HeldValue payload;
    /// How many of its source's edges it comes after.
    std::uint32_t place = edit::Link::last;
};

/// All that it takes to spawn an entity again.
struct Likeness {
    TouchedId entity{};
    std::optional<TouchedId> parent;
    std::optional<TouchedId> scene;
    Pedigree pedigree;
    std::map<DeclarationName, HeldValue> components;
    /// As edgesOf lists them.
    std::vector<HeldEdge> edges;
};

/// An entity and what goes with it, parents first.
struct Kindred {
    struct Incoming {
        TouchedId source{};
        HeldEdge edge;
    };

    std::vector<Likeness> members;
    /// Whether those include the sources of cascading edges, and not only descendants.
    bool hasDependants = false;
    /// The edges of others that went with their targets here.
    std::vector<Incoming> incoming;
    /// Those that referred to a member when it went.
    std::vector<TouchedId> holders;
};

struct TouchedField {
    /// Nothing for a singleton.
    std::optional<TouchedId> entity;
    DeclarationName owner;
    /// As in a FieldAddress, and never empty.
    std::vector<std::string> path;
    /// Of an edge.
    std::optional<TouchedId> target;

    auto operator<=>(const TouchedField&) const = default;
};

namespace deed {

struct Set {
    TouchedField field;
    HeldValue before;
    HeldValue after;
};

/// Adds or removes a component.
struct Equip {
    TouchedId entity{};
    DeclarationName component;
    bool adds = true;
    /// As it was when it last went; without a type before that.
    HeldValue value;
};

/// Places or duplicates an entity, with its descendants.
struct Make {
    struct Member {
        TouchedId entity{};
        /// For what is placed: the names from the first member to it.
        authoring::Names names;
        /// For a duplicate.
        std::optional<TouchedId> original;
    };

    std::vector<Member> members;
    /// For what is placed: the scene text of all that came together, which block of that it is, and what it
    /// went under.
    std::shared_ptr<const std::string> text;
    std::size_t block = 0;
    std::optional<TouchedId> parent;
    /// As it was when it last went.
    Kindred family;
};

struct Delete {
    TouchedId entity{};
    Kindred family;
};

struct Reparent {
    struct Side {
        std::optional<TouchedId> parent;
        /// Without a type if it has none.
        Value transform;
    };

    TouchedId entity{};
    Side before;
    Side after;
};

/// Links, unlinks or retargets one edge.
struct Relink {
    TouchedId entity{};
    /// The target, or nothing for no edge.
    std::optional<TouchedId> before;
    std::optional<TouchedId> after;
    /// As it was when it last went.
    HeldEdge edge;
};

} // namespace deed

using Deed = std::variant<deed::Set, deed::Equip, deed::Make, deed::Delete, deed::Reparent, deed::Relink>;

/// Nothing for a change to a singleton.
std::optional<TouchedId> entityOf(const Deed& deed);

/// The deeds of one Play that were not undone, in order.
struct DeedLog {
    /// First, so that they outlive the values.
    std::vector<std::shared_ptr<const Program>> programs;
    std::vector<Touched> touched;
    std::vector<Deed> deeds;
    /// The deeds after so many are those that taking over dropped from the match.
    std::size_t standingCount = 0;

    const Touched& operator[](TouchedId id) const { return touched[static_cast<std::size_t>(id)]; }
};

} // namespace tidepool
