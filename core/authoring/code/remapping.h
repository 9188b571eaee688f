#pragma once

#include "core/authoring/scenes/scene_writer.h"

namespace tidepool::authoring {

/// A name that scenes use and the code lacks, as after it was renamed in another editor.
struct Stray {
    enum class Kind : std::uint8_t { Component, Field, EnumMember };

    Kind kind = Kind::Component;
    /// As written.
    std::string name;
    /// The qualified name of the type that lacks the field or the member.
    std::string owner;

    bool operator==(const Stray&) const = default;
};

/// The first missing member or field in the text of an entity's value, such as the `Wild` of `Mood.Wild`.
std::optional<Stray> findStray(const SceneReader& reader, const Node& node, std::string_view expression,
                               const Type& type);

/// In all scenes.
std::size_t countUses(const SceneReader& reader, const Stray& stray);
/// What it can become, the likeliest first: components by qualified name, or the owner's fields or members.
std::vector<std::string> remapChoices(const SceneReader& reader, const Stray& stray);

/// Makes every scene say `choice` instead. Throws Refusal if some entity would then have that twice.
void remap(SceneWriter& writer, const Stray& stray, const std::string& choice);

} // namespace tidepool::authoring
