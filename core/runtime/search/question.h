#pragma once

#include "core/runtime/search/field_cells.h"

// A query once its names are looked up.

namespace tidepool::search {

enum class Relation : std::uint8_t { Equal, Unequal, Less, AtMost, Greater, AtLeast, Contains };

using Operand = std::variant<FieldRoute, std::int64_t, double, std::string>;

/// False, whatever the relation, where a side has no value.
struct Comparison {
    FieldRoute left;
    Relation relation = Relation::Equal;
    Operand right;
};

/// A field holds a living entity that a scene file gave this name, or does not.
struct RefersTo {
    FieldRoute field;
    std::string name;
    bool isWanted = true;
};

struct Has {
    ComponentId component{};
};

/// Part of an entity's name, its prefab's or a component's; or the start of its id.
struct Word {
    std::string text;
};

struct Condition;

struct Group {
    enum class Kind : std::uint8_t { All, Any, None };

    Kind kind = Kind::All;
    std::vector<Condition> parts;
};

/// One and the same edge of a relationship passes all.
struct SomeEdge {
    ComponentId relationship{};
    Group all;
};

struct Condition {
    std::variant<Group, SomeEdge, Comparison, RefersTo, Has, Word> test;
};

struct Question {
    Condition condition;
    // What it names, each once.
    std::vector<ComponentId> components;
    std::vector<SingletonId> singletons;
    bool hasWords = false;
    bool readsValues = false;
};

} // namespace tidepool::search
