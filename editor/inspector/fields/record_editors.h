#pragma once

#include "editor/inspector/fields/field_editor.h"

namespace tidepool {

/// A row for each field.
FieldEditor* makeRecordEditor(const FieldSpec& spec);
/// A swatch that opens a picker, over the four exact numbers.
FieldEditor* makeColorEditor(const FieldSpec& spec);
FieldEditor* makeOptionalEditor(const FieldSpec& spec);

} // namespace tidepool
