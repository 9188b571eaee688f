#pragma once

#include "core/lang/check/body.h"

namespace tidepool::checker {

/// A `Texture` with no image, sampled as `[Filter]` and `[Wrap]` say.
Value blankTexture(Body& body, std::span<const syntax::Attribute> attributes);

void applySampling(Body& body, std::span<const syntax::Attribute> attributes, Field& field);

/// The blank texture for a grid: that of the field or the asset that the expression names, if any.
Value blankTextureOfGrid(Body& body, const code::Expr& grid);

/// Reports `[Filter]` and `[Wrap]` on what has a type that they do not suit.
void refuseSampling(Context& context, std::span<const syntax::Attribute> attributes, const Type& type);

} // namespace tidepool::checker
