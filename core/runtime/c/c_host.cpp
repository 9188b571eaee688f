#include "core/runtime/c/c_host.h"

#include "core/base/utf8.h"
#include "core/ecs/storage/chunk.h"
#include "core/ecs/values/text.h"

#include <vector>

namespace tidepool {
namespace {

void raiseForC(Context& context, const char* reason)
{
    if (context.fault == Fault::None)
        context.raise(reason);
}

const char* textForC(const Text& text)
{
    return text.view().empty() ? "" : text.view().data();
}

void assignTextFromC(Context& context, Text& text, const char* characters)
{
    std::string_view rest = characters ? characters : "";
    if (rest.size() > textByteLimit)
        return raiseForC(context, "C returned a text that is too long");
    std::string valid;
    while (!rest.empty()) {
        const DecodedCodePoint next =
            decodeCodePoint(rest).value_or(DecodedCodePoint{replacementCharacter, 1});
        appendCodePoint(valid, next.value);
        rest.remove_prefix(next.bytes);
    }
    text = Text(valid);
}

void* elementsForC(HeapObject*& list, bool isWritten)
{
    if (!list || list->count == 0)
        return nullptr;
    if (isWritten)
        makeUnique(list);
    return reinterpret_cast<std::byte*>(list) + listElementsOffset;
}

void* spareColumnForC()
{
    thread_local std::vector<std::int32_t> cells(rowsPerChunk);
    return cells.data();
}

} // namespace

CHost makeCHost()
{
    return {raiseForC, textForC, assignTextFromC, elementsForC, spareColumnForC};
}

} // namespace tidepool
