#pragma once

#include "editor/inspector/fields/shown.h"
#include "editor/project/captions.h"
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

/// A component or a singleton.
struct SheetSection {
    /// Qualified, if the code has it.
    std::string name;
    /// Null if the code lacks it.
    const Type* type = nullptr;
    std::vector<SheetField> fields;
    std::vector<Remark> problems;
    bool isRemovable = false;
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
    QString footnote;
    bool isEditable = false;
    /// The values are in files, and not in a game.
    bool isText = false;
    bool takesComponents = false;
};

} // namespace tidepool
