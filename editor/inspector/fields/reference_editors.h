#pragma once

#include "editor/inspector/fields/field_editor.h"

namespace tidepool {

/// Chooses an entity from a list, by a click on it or by dropping it, and leads to it.
FieldEditor* makeEntityEditor(const FieldSpec& spec);
/// Chooses an image or a sound from a list with thumbnails.
FieldEditor* makeAssetEditor(const FieldSpec& spec);

} // namespace tidepool
