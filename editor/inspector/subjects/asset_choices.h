#pragma once

#include "editor/inspector/fields/field_context.h"

namespace tidepool {

class Documents;

/// With a thumbnail, if it is an image.
Referent assetChoiceFor(const Program& program, const NamedAsset& asset);

/// The images in the game's folder that no `asset` names. Choosing one declares it.
std::vector<Referent> undeclaredImageChoices(const Documents& documents);

} // namespace tidepool
