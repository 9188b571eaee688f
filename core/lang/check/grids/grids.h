#pragma once

#include "core/lang/check/body.h"

namespace tidepool::checker {

/// 2 for "Grid2", 3 for "Grid3", and 0 for any other name.
std::uint32_t gridAxesNamed(std::string_view name);
/// Invalid, after a report, if the cell is not plain.
const Type& resolveGrid(Context& context, const Type& cell, std::uint32_t axes, SourceRange cellRange);

/// The same for the callee of `Grid2(...)` or `Grid3(...)`.
std::uint32_t gridAxesCalled(const syntax::CallExpr& call);
/// Whether it calls one of those, and not a function of the game's with that name.
bool constructsGrid(const Body& body, const syntax::CallExpr& call);
ExprPtr checkGridConstructor(Body& body, const syntax::CallExpr& call, SourceRange range,
                             const Type* expected);

/// `grid[x, y]` or `grid[position]`.
ExprPtr checkCell(Body& body, ExprPtr grid, const syntax::IndexExpr& access, SourceRange range);

/// Whether `from` is a grid that can be drawn, and `to` the built-in Texture.
bool showsAsTexture(const Context& context, const Type& from, const Type& to);
ExprPtr convertToTexture(Body& body, ExprPtr grid);

} // namespace tidepool::checker
