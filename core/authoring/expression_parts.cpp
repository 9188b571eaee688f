#include "core/authoring/expression_parts.h"

#include "core/authoring/refusal.h"
#include "core/authoring/text/parsing.h"
#include "core/ecs/values/comparison.h"
#include "core/ecs/values/list.h"

#include <fmt/format.h>

namespace tidepool::authoring {
namespace {

template <class Node>
const Node* nodeOf(const syntax::ExprPtr& expression)
{
    return expression ? std::get_if<Node>(&expression->node) : nullptr;
}

std::vector<Span> argumentSpans(std::string_view expression, std::string_view callee)
{
    const syntax::ExprPtr parsed = expression.starts_with(callee) ? parseExpression(expression) : nullptr;
    const auto* call = nodeOf<syntax::CallExpr>(parsed);
    if (!call || spanOf(call->callee->range).in(expression) != callee)
        return {};
    std::vector<Span> spans;
    for (const syntax::Argument& argument : call->arguments) {
        if (argument.name || !argument.value)
            return {};
        spans.push_back(spanOf(argument.value->range));
    }
    return spans;
}

std::vector<Span> itemSpans(std::string_view expression)
{
    const syntax::ExprPtr parsed = parseExpression(expression);
    std::vector<Span> spans;
    if (const auto* list = nodeOf<syntax::CollectionExpr>(parsed)) {
        for (const syntax::ExprPtr& item : list->items)
            spans.push_back(spanOf(item->range));
    }
    return spans;
}

std::vector<Span> initializerSpans(std::string_view expression, const Type& type)
{
    const syntax::ExprPtr parsed = parseExpression(expression);
    const auto* record = nodeOf<syntax::RecordExpr>(parsed);
    if (!record)
        return {};
    std::vector<Span> spans(type.fields.size());
    for (const syntax::Initializer& initializer : record->initializers) {
        if (const std::optional<std::size_t> field = type.findField(initializer.name.text))
            spans[*field] = spanOf(initializer.value->range);
    }
    return spans;
}

std::vector<Span> partSpans(std::string_view expression, const Type& type)
{
    switch (type.kind) {
    case TypeKind::Optional: return {{}, {0, expression == "null" ? 0 : expression.size()}};
    case TypeKind::Struct: return initializerSpans(expression, type);
    case TypeKind::Array:
    case TypeKind::List: return itemSpans(expression);
    case TypeKind::Vector:
    case TypeKind::Color:
    case TypeKind::Matrix:
    case TypeKind::Rect: {
        std::vector<Span> spans = argumentSpans(expression, type.name);
        if (type.kind == TypeKind::Color && spans.size() == 3)
            spans.emplace_back();
        return spans.size() == type.fields.size() ? spans : std::vector<Span>();
    }
    default: return {};
    }
}

/// Writes a value so that one of its parts has a text of its own, keeping the `parts` that have one.
std::string spelledOut(const LiteralWriter& literals, ValueView value, std::vector<std::string> parts,
                       std::size_t wanted)
{
    const Type& type = *value.type;
    if (!type.isRecord() || type.kind == TypeKind::Optional)
        return literals.write(value);

    const bool isStruct = type.kind == TypeKind::Struct;
    const Value defaults = Value::defaultOf(type);
    parts.resize(type.fields.size());
    std::vector<std::string> written;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        const bool mayBeLeftOut =
            isStruct && index != wanted && areIdentical(value.field(index), defaults.view().field(index));
        if (parts[index].empty() && mayBeLeftOut)
            continue;
        const std::string text = parts[index].empty() ? literals.write(value.field(index)) : parts[index];
        written.push_back(isStruct ? type.fields[index].name + " = " + text : text);
    }
    if (!isStruct)
        return fmt::format("{}({})", type.name, fmt::join(written, ", "));
    const std::string bare = literals.write(defaults.view());
    return fmt::format("{}{{ {} }}", bare.substr(0, bare.find('{')), fmt::join(written, ", "));
}

std::vector<std::string> textsAt(std::string_view expression, const std::vector<Span>& spans)
{
    std::vector<std::string> texts;
    texts.reserve(spans.size());
    for (const Span span : spans)
        texts.emplace_back(span.in(expression));
    return texts;
}

std::string withSpan(std::string expression, Span span, std::string_view text)
{
    return expression.replace(span.begin, span.end - span.begin, text);
}

} // namespace

std::vector<std::string> argumentsOf(std::string_view expression, std::string_view callee)
{
    return textsAt(expression, argumentSpans(expression, callee));
}

std::vector<std::string> partsOf(std::string_view expression, const Type& type)
{
    return textsAt(expression, partSpans(expression, type));
}

std::string withPart(const LiteralWriter& literals, std::string_view expression, ValueView value,
                     std::span<const std::size_t> path, const std::string& text)
{
    if (path.empty()) {
        // A comment at its end would swallow what follows it in the file, as it does this bracket.
        if (itemSpans('[' + text + ']').size() != 1 || !parseExpression(text))
            throw Refusal("'{}' is not one whole expression.", text);
        return text;
    }
    const std::size_t step = path.front();
    std::string whole(expression);
    std::vector<Span> spans = partSpans(whole, *value.type);
    if (step >= spans.size() || spans[step].in(whole).empty()) {
        whole = spelledOut(literals, value, textsAt(whole, spans), step);
        spans = partSpans(whole, *value.type);
    }
    if (step >= spans.size())
        return whole;
    const ValueView part =
        value.type->isRecord() ? value.field(step) : ListReader(value)[static_cast<int>(step)];
    return withSpan(whole, spans[step],
                    withPart(literals, spans[step].in(whole), part, path.subspan(1), text));
}

std::string withItemAdded(std::string_view list, std::string_view item)
{
    const std::vector<Span> items = itemSpans(list);
    if (items.empty())
        return {};
    return withSpan(std::string(list), {items.back().end, items.back().end}, fmt::format(", {}", item));
}

std::string withoutItem(std::string_view list, std::size_t index)
{
    const std::vector<Span> items = itemSpans(list);
    if (items.size() < 2 || index >= items.size())
        return {};
    const bool isLast = index + 1 == items.size();
    return withSpan(std::string(list),
                    isLast ? Span{items[index - 1].end, items[index].end}
                           : Span{items[index].begin, items[index + 1].begin},
                    {});
}

} // namespace tidepool::authoring
