#include "core/runtime/watching/brief_text.h"

#include "core/base/utf8.h"
#include "core/ecs/values/list.h"
#include "core/ecs/values/map.h"
#include "core/ecs/values/printing.h"

namespace tidepool {

std::string briefText(const Value& value)
{
    constexpr int mostItems = 12;
    constexpr int mostCharacters = 120;
    if (!value.type())
        return "nothing";
    if (const int count = itemCountOf(value.view()); count > mostItems)
        return std::to_string(count) + " items";
    std::string text = printValue(value.view());
    if (countCodePoints(text) > mostCharacters)
        text.replace(offsetOfCodePoint(text, mostCharacters), std::string::npos, "…");
    return value.type()->kind == TypeKind::Text ? '"' + text + '"' : text;
}

int itemCountOf(ValueView value)
{
    switch (value.type->kind) {
    case TypeKind::Array:
    case TypeKind::List: return ListReader(value).count();
    case TypeKind::Map:
    case TypeKind::Set: return MapReader(value).count();
    default: return -1;
    }
}

} // namespace tidepool
