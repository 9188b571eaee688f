#pragma once

#include "core/authoring/scenes/scene_writer.h"

// Edits of an entity's components. None of them flushes the writer, so a whole selection can be
// edited at the cost of one change to the file. Each throws Refusal if it cannot be made.

namespace tidepool::authoring {

/// Writes the fields in which `value` differs from what the component has. A field that comes to
/// equal its default, or what it inherits, is left out.
void setComponent(SceneWriter& writer, const Node& node, ComponentId id, ValueView value);
/// Refuses an expression that the entity's own block cannot give the field.
void requireFitting(const SceneReader& reader, const Node& node, const Field& field,
                    const std::string& expression);
/// Writes an expression as it is given, such as `45deg`.
void setFieldText(SceneWriter& writer, const Node& node, ComponentId id, std::size_t field,
                  const std::string& expression);
/// Leaves a field out, so that it has its default or what it inherits. It may be one that the type lacks.
void revertField(SceneWriter& writer, const Node& node, ComponentId id, const std::string& field);

/// Does nothing if the entity has it.
void addComponent(SceneWriter& writer, const Node& node, ComponentId id);
/// It may be one that the code lacks.
void removeComponent(SceneWriter& writer, const Node& node, const AuthoredComponent& component);

} // namespace tidepool::authoring
