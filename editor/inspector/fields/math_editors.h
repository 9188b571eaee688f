#pragma once

#include "editor/inspector/fields/field_editor.h"

namespace tidepool {

/// For a vector or a Rect.
FieldEditor* makeVectorEditor(const FieldSpec& spec);
/// As the angles that `quaternion.Euler` takes, in degrees.
FieldEditor* makeQuaternionEditor(const FieldSpec& spec);

} // namespace tidepool
