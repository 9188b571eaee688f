#pragma once

#include "core/lang/check/expressions/static_members.h"
#include "core/lang/check/names/offers.h"

/// These answer the Inquiry of CheckOptions, and return at once for any name but its word.
/// The first answer stands, so code that knows more about a place answers before it looks a name up.
namespace tidepool::checker {

/// Null unless `name` is the word of an inquiry that has no answer yet. The caller is to give one.
Inquiry* takeInquiry(const Context& context, std::string_view name);

void answerDeclared(Context& context, const Site& site, Path path, Wanted wanted);
/// Offers the types that pass the test, and then `keywords`.
void answerType(Context& context, const Site& site, Path path, const TypeTest& fits,
                std::initializer_list<std::string_view> keywords = {});
/// For a name with no dot in an expression.
void answerPlainName(Body& body, std::string_view name);

void answerMember(Body& body, const code::Expr& base, std::string_view name);
/// Where only a field of the type can stand.
void answerField(Body& body, const Type& type, std::string_view name);
void answerPart(Body& body, const Local& row, std::string_view name);
void answerStatic(Body& body, const Owner& owner, std::string_view name);
/// For `.Hearts`, which may become any of `types`.
void answerImplicit(Body& body, std::span<const Type* const> types, std::string_view name);
/// Offers the fields that the other initializers leave unset.
void answerInitializer(Body& body, const Type& type, std::span<const syntax::Initializer> initializers);

/// All of a body of code, or none of it if an inquiry is about another place.
std::span<const syntax::Stmt> statementsToCheck(const Context& context, const syntax::Block& block);

} // namespace tidepool::checker
