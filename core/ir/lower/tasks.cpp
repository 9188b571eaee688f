#include "core/ir/lower/tasks.h"

#include "core/ir/lower/statements.h"

#include <utility>

namespace tidepool::ir {

void lowerTaskStart(Lowering& lowering, const code::Function& callee, const std::vector<Place>& arguments,
                    SourceRange range)
{
    Builder& build = lowering.build;
    const FunctionId id = lowering.functions.idOf(callee);
    const Place frame = build.scratch(addressType());
    lowering.callNative(helper::beginTask, {byValue(build.int32(static_cast<int>(id)))}, range, frame);

    Call call{
        .callee = id, .arguments = {byValue(frame)}, .range = lowering.blamed(range), .readsWorld = true};
    const Place kept = frame.pointee(lowering.functions.argumentsOf(callee));
    std::size_t field = 0;
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        const code::Function::Parameter& parameter = callee.parameters[index];
        const bool isWritten = parameter.variable->access != code::Access::Read;
        if (parameter.isFetched)
            call.arguments.push_back(byAddress(arguments[index], isWritten ? Use::Write : Use::Read));
        else if (isKeptByTask(parameter))
            build.copy(kept.field(field++), arguments[index]);
    }
    build.scope(
        build.function().newLabel(), [&] { build.emit(std::move(call)); },
        [&] { build.callSupport(helper::parkTask, {}); });
}

void lowerAwait(Lowering& lowering, const code::Function& callee, const std::vector<Place>& arguments,
                Place result)
{
    Builder& build = lowering.build;
    const Label returned = build.function().newLabel();
    const Exits outer = std::exchange(lowering.exits, Exits{.onReturn = returned, .result = result});
    build.scope(returned, [&] {
        for (std::size_t index = 0; index < arguments.size(); ++index) {
            const code::Function::Parameter& parameter = callee.parameters[index];
            if (isKeptByTask(parameter))
                build.copy(lowering.declare(*parameter.variable), arguments[index]);
            else
                lowering.places.insert_or_assign(parameter.variable, arguments[index]);
        }
        lowerStatements(lowering, callee.body.block.statements);
    });
    lowering.exits = outer;
}

} // namespace tidepool::ir
