#pragma once

#include "core/lang/check/body.h"

/// An asset is a constant whose value comes from files.
namespace tidepool::checker {

/// Reads the asset's files. A value with no type means that a mistake was reported.
Value loadAsset(Body& body, const ConstantSymbol& asset);

/// Reports, and gives true, if a field's default is made of an asset in a way that it may not be.
bool refuseAssetDefault(Body& body, const syntax::Expr& written, const Field& field);

} // namespace tidepool::checker
