#pragma once

#include "core/lang/check/context.h"
#include "core/lang/check/names/suggestion.h"

namespace tidepool::checker {

/// What the position of a name asks for.
enum class Wanted : std::uint8_t {
    Type,
    Value,   ///< A constant or a property.
    Callee,  ///< A function, or a type to construct.
    Routine, ///< A system, a view or a handler.
    Prefab,
    Scene,     ///< A type or a prefab.
    Namespace, ///< After `using`.
    Owner,     ///< A type or a namespace, before a dot.
};

using Path = std::span<const syntax::Name>;

/// Whether code at `site` may use `entry` as `wanted`.
bool offers(const Entry& entry, const Site& site, Wanted wanted);

/// All that a name may mean at `site`, nearest first: in its namespace and those around it, then
/// in its imports, then in the prelude. A dotted name starts at the root. Reports an ambiguity.
std::vector<const Entry*> findEntries(Context& context, const Site& site, Path path, Wanted wanted);

/// Where a name with no dot is looked for, in that order.
std::vector<const Namespace*> namespacesInSight(const Context& context, const Site& site);

/// The nearest meaning. Null if it was refused, or if there is none, which is reported.
const Entry* resolveName(Context& context, const Site& site, Path path, Wanted wanted);

/// Says why `path` has no such meaning. `nearby` holds other names that could have been meant.
void reportUnknownName(Context& context, const Site& site, Path path, Wanted wanted, Suggestion nearby);

/// Says that `name` means `entry`, which is not what its position asks for.
void reportOtherKind(Context& context, const Entry& entry, const Site& site, const syntax::Name& name,
                     Wanted wanted);

void reportDuplicate(Context& context, const syntax::Name& name, SourceRange earlier);

/// Offers what `space` declares as `wanted`.
void considerEntries(Suggestion& suggestion, const Namespace& space, const Site& site, Wanted wanted);

/// The namespace in which the prelude adds constants and functions to one of its types; may be null.
const Namespace* staticsOf(const Context& context, const Type& type);

/// The prelude's functions of a qualified name, hidden ones too.
std::span<FunctionSymbol* const> preludeFunctions(const Context& context, std::string_view name);

std::string joined(Path path);
SourceRange rangeOf(Path path);

} // namespace tidepool::checker
