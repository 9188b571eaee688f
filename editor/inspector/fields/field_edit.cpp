#include "editor/inspector/fields/field_edit.h"

#include "core/authoring/expression_parts.h"
#include "core/runtime/inspection/live_edits.h"
#include "editor/inspector/fields/shown.h"

namespace tidepool {

ValueChange setTo(Value value, std::string written)
{
    return [replacement = Replacement{std::move(value), std::move(written)}](const Former&) {
        return replacement;
    };
}

std::optional<Replacement> FieldEdit::replacementIn(const Former& whole) const
{
    ValueView value = whole.value;
    std::string written(whole.written);
    for (const std::size_t step : path) {
        const std::optional<ValueView> part = partOf(value, step);
        if (!part)
            return std::nullopt;
        const std::vector<std::string> parts = authoring::partsOf(written, *value.type);
        written = step < parts.size() ? parts[step] : std::string();
        value = *part;
    }
    return change({value, written, whole.rank, whole.count});
}

Value FieldEdit::appliedTo(ValueView whole) const
{
    Value result(whole);
    if (const std::optional<Replacement> replacement = replacementIn({whole}))
        assignAtPath(*whole.type, result.bytes(), path, replacement->value);
    return result;
}

} // namespace tidepool
