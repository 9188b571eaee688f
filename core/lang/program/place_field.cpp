#include "core/lang/program/place_field.h"

#include <algorithm>

namespace tidepool {
namespace {

bool isPoint(const Type& type)
{
    return type.kind == TypeKind::Vector && type.element->kind == TypeKind::Float && type.length <= 3;
}

} // namespace

std::optional<PlaceField> placeFieldOf(const Program& program, std::span<const ComponentId> components)
{
    if (std::ranges::count(components, program.transform) > 0)
        return PlaceField{program.transform, *program[program.transform].type->findField("localPosition")};

    // Of several, the component that was declared first, so that the order given makes no difference.
    const auto find = [&](auto isWanted) {
        std::optional<PlaceField> found;
        for (const ComponentId component : components) {
            const std::vector<Field>& fields = program[component].type->fields;
            const auto field = std::ranges::find_if(
                fields, [&](const Field& each) { return isPoint(*each.type) && isWanted(each); });
            if (field != fields.end() && (!found || component < found->component))
                found = {component, static_cast<std::size_t>(field - fields.begin())};
        }
        return found;
    };
    const std::optional<PlaceField> marked =
        find([](const Field& field) { return field.attributes.position; });
    return marked ? marked : find([](const Field& field) { return field.name == "position"; });
}

} // namespace tidepool
