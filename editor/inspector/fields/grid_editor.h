#pragma once

#include "editor/inspector/fields/field_editor.h"

namespace tidepool {

/// Shows the cells around a position, and edits the one at it.
FieldEditor* makeGridEditor(const FieldSpec& spec);

} // namespace tidepool
