#pragma once

#include "core/lang/check/context.h"
#include "core/lang/check/names/suggestion.h"

namespace tidepool::checker {

/// A variable in scope.
struct Local {
    /// It decides whether a write is allowed, and what to advise if not.
    enum class Role : std::uint8_t {
        Variable,
        AssignedOnce, ///< Declared with no value and no `mut`.
        Parameter,
        Receiver,
        Fixed,   ///< A parameter that can never be `mut`.
        Counter, ///< Of a `for`, without `mut`: only the step may change it.
        Bound,   ///< The name after `is`.
        Item,    ///< Of a `foreach` or a Sort, or a part of one.
    };

    code::Variable* variable = nullptr;
    Role role = Role::Variable;
    bool isWritable = false;
    /// Counts from the outermost local in scope.
    std::size_t position = 0;
    /// A query's row and a map's entry are no values. They only give names to these.
    std::vector<std::pair<std::string_view, const code::Variable*>> parts;
    /// For one that a statement declares: that statement.
    SourceRange statement;
};

/// The locals and parameters of one body, block by block.
class Locals {
public:
    /// Ends, when it does, the locals that were declared meanwhile.
    class Scope {
    public:
        explicit Scope(Locals& locals) : m_locals(locals), m_start(locals.count()) {}
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;
        ~Scope() { m_locals.keepFirst(m_start); }

    private:
        Locals& m_locals;
        std::size_t m_start;
    };

    /// Reports a name that is already in scope. A variable with no name is only given its role.
    Local& declare(Context& context, code::Variable& variable, Local::Role role);

    /// Takes the names that `is` gave out of scope, among the locals from `first` on.
    void endBindings(std::size_t first);

    Local* find(std::string_view name) const;
    /// Also one that is no longer in scope. Null for a temporary.
    const Local* find(const code::Variable& variable) const;
    /// The innermost variable in scope that has a field of this name, if any.
    const code::Variable* findWithField(std::string_view field) const;
    std::size_t count() const { return m_inScope.size(); }
    /// Those that a name can reach, the innermost first.
    std::vector<const code::Variable*> inSight() const;

private:
    struct InScope {
        Local* local;
        /// What had its name before, by mistake.
        Local* hidden;
    };

    void keepFirst(std::size_t count);

    std::unordered_map<const code::Variable*, Local> m_all;
    std::unordered_map<std::string_view, Local*> m_byName;
    std::vector<InScope> m_inScope;
};

} // namespace tidepool::checker
