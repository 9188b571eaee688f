#pragma once

#include "editor/inspector/fields/shown.h"
#include "editor/project/captions.h"
#include "editor/project/selection.h"
#include "editor/project/source_link.h"

#include <functional>

// All that the inspector shows at one moment, as data.

namespace tidepool {

/// A sentence, and what the user can do about it.
struct Remark {
    enum class Tone : std::uint8_t { Plain, Problem };

    struct Offer {
        QString title;
        std::function<void()> take;
        bool isEnabled = true;
    };

    QString sentence;
    std::vector<Offer> offers;
    Tone tone = Tone::Plain;
};

struct SheetField {
    Shown shown;
    /// Whether the text sets it, so that it can go back to its default or to its prefab's value.
    bool isSet = false;
    /// It is set on an instance of a prefab.
    bool isOverride = false;
    std::optional<Remark> problem;
};

/// A component, a singleton, or edges of a relationship.
struct SectionKey {
    /// Qualified, if the code has it.
    std::string name;
    /// Picks one edge of each entity. Without it, all of them are meant.
    Selectable target;

    bool covers(const Selectable& other) const { return target == Selectable() || target == other; }
    bool operator==(const SectionKey&) const = default;
};

/// A component, a singleton or an edge.
struct SheetSection {
    SectionKey key;
    /// Null if the code lacks it.
    const Type* type = nullptr;
    std::vector<SheetField> fields;
    std::vector<Remark> problems;
    bool isRemovable = false;
};

struct SheetRelationship {
    const Type* type = nullptr;
    RelationshipTraits traits;
    /// The first field of each is its target.
    std::vector<SheetSection> edges;
    /// How many more there are.
    std::size_t unlistedCount = 0;
    /// Some of the selected entities have edges that others lack.
    bool isMixed = false;
};

struct SheetHeading {
    Caption caption;
    QString aside;
    bool isRenamable = false;
    /// What happened at `origin`, such as "Spawned".
    QString verb;
    SourceLink origin;
};

struct Sheet {
    /// First, so that it outlives the values.
    std::shared_ptr<const Program> program;
    /// Why there is nothing to show, or empty.
    QString absence;
    SheetHeading heading;
    std::vector<Remark> remarks;
    std::vector<SheetSection> sections;
    std::vector<SheetRelationship> relationships;
    QString footnote;
    bool isEditable = false;
    /// The values are in files, and not in a game.
    bool isText = false;
    bool takesComponents = false;
};

} // namespace tidepool
