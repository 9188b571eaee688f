#pragma once

#include "core/authoring/scenes/scene_writer.h"

// Code written from a form. Names in a form are any text, and are made valid. `game` is the game's
// folder, or its only file. Each function throws Refusal for a form with a mistake.

namespace tidepool::authoring {

struct ComponentForm {
    struct Field {
        std::string name;
        /// As it is written: `float2`, `List<Mood>`.
        std::string type;
        /// An expression, or empty.
        std::string defaultValue;
    };

    std::string name;
    std::vector<Field> fields;
    /// Makes it a relationship, and the fields its payload.
    std::optional<RelationshipTraits> relationship;
};

struct SystemForm {
    enum class Use : std::uint8_t { Writes, Reads, Requires, Excludes };

    struct Component {
        /// Qualified.
        std::string name;
        Use use = Use::Reads;
    };

    std::string name;
    std::vector<Component> components;
};

struct NewDeclaration {
    /// Qualified.
    std::string name;
    std::string passage;
};

NewDeclaration composeComponent(const SceneReader& reader, const std::filesystem::path& game,
                                const ComponentForm& form);
/// Its body uses each parameter and changes nothing. Only a view can have local components, so with
/// one of those it is a view.
NewDeclaration composeSystem(const SceneReader& reader, const std::filesystem::path& game,
                             const SystemForm& form);

/// Puts it into a file of its own, or at the end of the game's only file.
void declare(SceneWriter& writer, const std::filesystem::path& game, const NewDeclaration& declaration);

} // namespace tidepool::authoring
