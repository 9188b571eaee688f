#include "core/ecs/values/text.h"

#include "core/base/utf8.h"
#include "core/ecs/values/objects/text_object.h"
#include "core/ecs/values/type_table.h"

#include <new>

namespace tidepool {

Text::Text(std::string_view utf8)
{
    if (utf8.empty())
        return;
    static const Type& textType = builtin::type(TypeKind::Text);
    void* block = ::operator new(sizeof(TextObject) + utf8.size() + 1);
    auto* text = new (block) TextObject{{.count = countCodePoints(utf8), .type = &textType}, utf8.size()};
    noteHeapTaken(text->meteredBytes());
    m_object = text;
    char* bytes = static_cast<char*>(block) + sizeof(TextObject);
    bytes[utf8.copy(bytes, utf8.size())] = '\0';
}

std::string_view Text::view() const
{
    if (!m_object)
        return "";
    const auto* text = static_cast<const TextObject*>(m_object);
    return {reinterpret_cast<const char*>(text) + sizeof(TextObject), text->byteCount};
}

std::string_view viewOfText(const std::byte* value)
{
    return reinterpret_cast<const Text*>(value)->view();
}

} // namespace tidepool
