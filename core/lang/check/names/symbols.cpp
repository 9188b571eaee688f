#include "core/lang/check/names/symbols.h"

namespace tidepool::checker {

std::string_view describe(TypeRole role)
{
    switch (role) {
    case TypeRole::Builtin: return "a built-in type";
    case TypeRole::Alias: return "an alias";
    case TypeRole::Enum: return "an enum";
    case TypeRole::Struct: return "a struct";
    case TypeRole::Component: return "a component";
    case TypeRole::Scene: return "a scene";
    case TypeRole::Relationship: return "a relationship";
    case TypeRole::Singleton: return "a singleton";
    case TypeRole::Event: return "an event";
    case TypeRole::Command: return "a command";
    case TypeRole::Input: return "the input";
    }
    return {};
}

Site Instance::site() const
{
    return {symbol->site.space, symbol->site.file, &bindings};
}

const Entry* Namespace::find(std::string_view member) const
{
    const auto found = entries.find(member);
    return found == entries.end() ? nullptr : &found->second;
}

std::string Namespace::qualify(std::string_view member) const
{
    return name.empty() ? std::string(member) : name + '.' + std::string(member);
}

TypeSymbol* Symbols::of(const Type& type) const
{
    const auto found = typeSymbols.find(&type);
    return found == typeSymbols.end() ? nullptr : found->second;
}

} // namespace tidepool::checker
