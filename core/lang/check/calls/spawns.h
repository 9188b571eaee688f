#pragma once

#include "core/lang/check/body.h"

/// The three calls that make entities. Each adds a site to Program::spawnSites.
namespace tidepool::checker {

ExprPtr checkSpawn(Body& body, const syntax::CallExpr& call, SourceRange range);
ExprPtr checkSceneLoad(Body& body, const syntax::CallExpr& call, SourceRange range);
ExprPtr checkSessionStart(Body& body, const syntax::CallExpr& call, SourceRange range);

} // namespace tidepool::checker
