#pragma once

#include "editor/inspector/fields/field_editor.h"

namespace tidepool {

// Both show a page of rows at a time, however many there are.

/// For a list or an array.
FieldEditor* makeListEditor(const FieldSpec& spec);
/// For a map or a set.
FieldEditor* makeMapEditor(const FieldSpec& spec);

} // namespace tidepool
