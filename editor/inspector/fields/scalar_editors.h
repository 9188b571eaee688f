#pragma once

#include "editor/inspector/fields/field_editor.h"

class QCheckBox;

namespace tidepool {

FieldEditor* makeBoolEditor(const FieldSpec& spec);
FieldEditor* makeNumberEditor(const FieldSpec& spec);
FieldEditor* makeEnumEditor(const FieldSpec& spec);
FieldEditor* makePlayerEditor(const FieldSpec& spec);
/// A line end is written `\n`, and a backslash `\\`.
FieldEditor* makeTextEditor(const FieldSpec& spec);
FieldEditor* makeCharEditor(const FieldSpec& spec);

/// A dash if the values differ. A click on that makes them true.
void showTruth(QCheckBox& box, const Shown& shown);

} // namespace tidepool
