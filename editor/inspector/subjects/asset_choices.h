#pragma once

#include "editor/inspector/fields/field_context.h"

namespace tidepool {

/// With a thumbnail, if it is an image.
Referent assetChoiceFor(const Program& program, const NamedAsset& asset);

} // namespace tidepool
