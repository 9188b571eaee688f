#pragma once

#include "core/lang/check/body.h"

/// Values that are written out. `expected` may be null.
namespace tidepool::checker {

ExprPtr checkLiteral(const syntax::LiteralExpr& literal, SourceRange range);
ExprPtr makeText(std::string_view text, SourceRange range);
ExprPtr checkDefault(Body& body, SourceRange range, const Type* expected);
ExprPtr checkNull(Body& body, SourceRange range, const Type* expected);
ExprPtr checkRecord(Body& body, const syntax::RecordExpr& record, SourceRange range);
ExprPtr checkCollection(Body& body, const syntax::CollectionExpr& collection, SourceRange range,
                        const Type* expected);

/// Whether there is a type for the typeless expression at `range` to take. Reports if not.
bool hasContext(Body& body, SourceRange range, const Type* expected);

} // namespace tidepool::checker
