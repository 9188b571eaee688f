#include "core/lang/check/body.h"

namespace tidepool::checker {

const Type* Body::findTypeParameter(std::string_view name) const
{
    if (!site.bindings)
        return nullptr;
    for (const auto& [parameter, type] : *site.bindings) {
        if (parameter == name)
            return type;
    }
    return nullptr;
}

code::Variable& Body::addTemporary(const Type& type, SourceRange range)
{
    return addVariable(storage, {{}, range}, type, code::Access::Read);
}

code::Variable& addVariable(code::Body& storage, const syntax::Name& name, const Type& type,
                            code::Access access)
{
    return storage.variables.emplace_back(code::Variable{name.text, &type, access, name.range});
}

} // namespace tidepool::checker
