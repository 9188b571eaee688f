#include "core/ir/builder.h"
#include "core/ir/pipeline.h"
#include "core/ir/walk.h"

#include <algorithm>
#include <cassert>
#include <map>

namespace tidepool::ir {
namespace {

/// Finds the variables that are used on both sides of a wait.
///
/// Every variable is written before it is read, so one that lies wholly inside a loop carries
/// nothing from round to round. One that began before the loop lasts through all of it.
class Survivors {
public:
    explicit Survivors(Function& function) : m_function(function) { scan(function.body); }

    std::vector<VariableId> list() const
    {
        std::vector<VariableId> survivors;
        for (const auto& [variable, span] : m_spans) {
            const auto wait = std::ranges::upper_bound(m_waits, span.first);
            if (wait != m_waits.end() && *wait <= span.last)
                survivors.push_back(variable);
        }
        return survivors;
    }

private:
    struct Span {
        std::size_t first;
        std::size_t last;
    };

    void scan(Block& block)
    {
        for (Instruction& instruction : block) {
            const std::size_t start = ++m_position;
            forEachOwnPlace(instruction, [&](const Place& place, Use) { note(place.variable); });
            forEachBlock(instruction, [&](Block& inner) { scan(inner); });
            if (std::holds_alternative<Suspend>(instruction))
                m_waits.push_back(start);
            if (std::holds_alternative<Loop>(instruction))
                extendOverLoop(start);
        }
    }

    void note(VariableId variable)
    {
        if (!m_function[variable].constant.type() && std::ranges::count(m_function.parameters, variable) == 0)
            m_spans.try_emplace(variable, Span{m_position, m_position}).first->second.last = m_position;
    }

    void extendOverLoop(std::size_t start)
    {
        for (auto& [variable, span] : m_spans) {
            if (span.first < start && span.last > start)
                span.last = m_position;
        }
    }

    const Function& m_function;
    std::map<VariableId, Span> m_spans;
    std::vector<std::size_t> m_waits;
    std::size_t m_position = 0;
};

void makeResumable(Function& function, TypeTable& types)
{
    constexpr std::size_t pointField = 1;
    Type& frameType = types.declare(TypeKind::Struct, function.name);
    frameType.fields.push_back({"arguments", function.frame});
    frameType.fields.push_back({"point", &builtin::type(TypeKind::Int)});
    std::map<VariableId, std::size_t> fields;
    for (const VariableId variable : Survivors(function).list()) {
        assert(function[variable].type != &addressType());
        fields[variable] = frameType.fields.size();
        frameType.fields.push_back({function[variable].name, function[variable].type});
    }
    TypeTable::layOut(frameType);
    function.frame = &frameType;

    const Place frame = function.whole(function.parameters[1]).pointee(frameType);
    forEachPlace(function.body, [&](Place& place, Use) {
        if (const auto field = fields.find(place.variable); field != fields.end())
            place = frame.field(field->second).part(*place.type, place.offset);
    });

    Builder build(function);
    std::uint32_t points = 0;
    build.rewrite(function.body, [&](Instruction& instruction) {
        if (auto* suspend = std::get_if<Suspend>(&instruction)) {
            suspend->point = ++points;
            build.copyBits(frame.field(pointField), build.int32(suspend->point));
        }
        build.emit(std::move(instruction));
    });
    build.insert(0, Resume{frame.field(pointField)});
}

} // namespace

void makeTasksResumable(Module& module)
{
    for (Function& function : module.functions) {
        if (function.task)
            makeResumable(function, *module.types);
    }
}

} // namespace tidepool::ir
