#pragma once

#include "editor/inspector/fields/field_editor.h"

namespace tidepool {

FieldEditor* makeBoolEditor(const FieldSpec& spec);
FieldEditor* makeNumberEditor(const FieldSpec& spec);
FieldEditor* makeEnumEditor(const FieldSpec& spec);
FieldEditor* makePlayerEditor(const FieldSpec& spec);
/// A line end is written `\n`, and a backslash `\\`.
FieldEditor* makeTextEditor(const FieldSpec& spec);
FieldEditor* makeCharEditor(const FieldSpec& spec);
/// Shows the entity's name, takes its id, and has a button that selects it.
FieldEditor* makeEntityEditor(const FieldSpec& spec);

} // namespace tidepool
