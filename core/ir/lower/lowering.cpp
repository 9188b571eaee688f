#include "core/ir/lower/lowering.h"

#include <algorithm>

namespace tidepool::ir {

FunctionId FunctionTable::idOf(const code::Function& function)
{
    const auto [entry, isNew] =
        m_ids.try_emplace(&function, static_cast<FunctionId>(m_module.functions.size()));
    if (isNew) {
        m_module.functions.emplace_back();
        m_pending.push_back(&function);
    }
    return entry->second;
}

const code::Function* FunctionTable::takePending()
{
    if (m_pending.empty())
        return nullptr;
    const code::Function* next = m_pending.back();
    m_pending.pop_back();
    return next;
}

const Type& FunctionTable::argumentsOf(const code::Function& task)
{
    const Type*& frame = m_module[idOf(task)].frame;
    if (!frame) {
        Type& arguments = m_module.types->declare(TypeKind::Struct, task.name);
        for (const auto& parameter : task.parameters) {
            if (isKeptByTask(parameter))
                arguments.fields.push_back({parameter.variable->name, parameter.variable->type});
        }
        TypeTable::layOut(arguments);
        frame = &arguments;
    }
    return *frame;
}

bool isKeptByTask(const code::Function::Parameter& parameter)
{
    return !parameter.isFetched && parameter.variable->type->kind != TypeKind::Opaque;
}

Place Lowering::declare(const code::Variable& variable)
{
    const Place place = build.variable(*variable.type, variable.name);
    places.insert_or_assign(&variable, place);
    return place;
}

SourceRange Lowering::blamed(SourceRange range) const
{
    return program.sources->isInPrelude(range) ? SourceRange{} : range;
}

void Lowering::callNative(std::string symbol, std::vector<Argument> arguments, SourceRange range,
                          std::optional<Place> result)
{
    Call call{.callee = std::move(symbol), .arguments = std::move(arguments), .range = blamed(range)};
    if (result)
        receive(call, *result);
    build.emit(std::move(call));
}

Place Lowering::scratchMemory(std::size_t bytes)
{
    const auto words = static_cast<std::uint32_t>(bytes / sizeof(void*));
    return build.scratch(module.types->arrayOf(addressType(), std::max(words, 1U)));
}

void receive(Call& call, Place result)
{
    if (result.type->isScalar())
        call.result = result;
    else if (result.type->kind != TypeKind::Opaque)
        call.arguments.push_back(byAddress(result, Use::Write));
}

} // namespace tidepool::ir
