#pragma once

#include "core/lang/check/context.h"
#include "core/lang/check/expressions/build.h"
#include "core/lang/check/names/locals.h"

#include <functional>
#include <utility>

namespace tidepool::checker {

/// The surroundings of the code being checked: a function, a routine, or a lone constant.
struct Body {
    /// For an expression outside any function.
    Body(Context& context, const Site& site) : context(context), site(site), storage(scratch) {}
    Body(Context& context, const Site& site, code::Body& storage)
        : context(context), site(site), storage(storage)
    {}
    Body(const Body&) = delete;
    Body& operator=(const Body&) = delete;

    /// Null if no type parameter has that name.
    const Type* findTypeParameter(std::string_view name) const;
    /// A variable with no name, which only the code that the checker makes can refer to.
    code::Variable& addTemporary(const Type& type, SourceRange range);

    Context& context;
    Site site;
    /// Holds the variables that are no part of the program.
    code::Body scratch;
    code::Body& storage;
    Locals locals;
    /// Where to report a section that falls through.
    std::unordered_map<const code::Switch::Section*, SourceRange> sectionLabels;

    // At most one of these is set.
    Instance* function = nullptr;
    code::Routine* routine = nullptr;
    /// The type whose fields and methods go by their bare names, and the variable that holds it.
    TypeSymbol* owner = nullptr;
    const code::Variable* receiver = nullptr;
    /// Null where there is no `this`.
    const Type* thisType = nullptr;
    /// For a value in a prefab, which may name its entities. Gives null for any other expression.
    std::function<ExprPtr(const syntax::Expr& written, const Type* expected)> checkEntityName;

    // The rest changes as the checker goes in and out of the code.

    /// What `return` must give.
    const Type* result = &builtin::nothing();
    /// The statements of the current block so far.
    std::vector<code::Stmt>* statements = &scratch.block.statements;
    /// What has to be constant, in the words of a message; empty if nothing does.
    std::string_view constantPurpose;
    bool mayNameAssets = true;
    /// Where code stands that may be skipped or repeated within a statement, in the words of a message.
    std::string_view conditionalPosition;
    /// The target of the plain assignment that is being checked, which is not read.
    SourceRange overwritten;
    /// The condition of an `if` or a loop, while it is being checked.
    const syntax::Expr* branchCondition = nullptr;
    /// The call that a `foreach` goes through, while it is being checked.
    const syntax::CallExpr* loopSource = nullptr;
    bool canBreak = false;
    bool canContinue = false;
    /// Inside the block of a Sort: the first local that belongs to it.
    std::optional<std::size_t> sortStart;
};

/// Gives a variable another value for as long as this lasts.
template <class T>
class ScopedValue {
public:
    ScopedValue(T& member, std::type_identity_t<T> value)
        : m_member(member), m_saved(std::exchange(member, std::move(value)))
    {}
    ScopedValue(const ScopedValue&) = delete;
    ScopedValue& operator=(const ScopedValue&) = delete;
    ~ScopedValue() { m_member = m_saved; }

private:
    T& m_member;
    T m_saved;
};

code::Variable& addVariable(code::Body& storage, const syntax::Name& name, const Type& type,
                            code::Access access);

} // namespace tidepool::checker
