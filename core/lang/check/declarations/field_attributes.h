#pragma once

#include "core/lang/check/body.h"

namespace tidepool::checker {

/// `[Snap]`, `[Position]` and `[Rotation]`, which the layout of the record depends on.
void applyBlendingAttributes(Context& context, std::span<const syntax::Attribute> attributes, Field& field);

/// `[Clamp]`, `[Min]` and `[Max]`. A bound gets the type of the field, or of an array's elements.
void applyBounds(Body& body, std::span<const syntax::Attribute> attributes, Field& field);

} // namespace tidepool::checker
