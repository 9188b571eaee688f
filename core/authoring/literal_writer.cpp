#include "core/authoring/literal_writer.h"

#include "core/authoring/refusal.h"
#include "core/authoring/text/parsing.h"
#include "core/ecs/values/comparison.h"
#include "core/ecs/values/list.h"
#include "core/ecs/values/map.h"
#include "core/ecs/values/printing.h"
#include "core/ecs/values/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace tidepool::authoring {
namespace {

template <class Float>
std::string floatingLiteral(Float number, std::string_view suffix)
{
    if (std::isnan(number))
        return fmt::format("0.0{} / 0", suffix);
    if (std::isinf(number))
        return fmt::format("{}1.0{} / 0", number < 0 ? "-" : "", suffix);
    std::string text = fmt::to_string(number);
    // Read as an integer, these would overflow or lose their sign.
    const bool needsPoint = std::abs(number) >= Float(1e9) || (number == 0 && std::signbit(number));
    if (needsPoint && text.find_first_of(".e") == std::string::npos)
        text += ".0";
    return text.append(suffix);
}

/// The lowest integer has no positive form to put a minus before.
template <class Integer>
std::string integerLiteral(Integer number, std::string_view suffix)
{
    const bool isLowest = number == std::numeric_limits<Integer>::min();
    return isLowest ? fmt::format("{}{} - 1", number + 1, suffix) : fmt::format("{}{}", number, suffix);
}

std::string characterLiteral(char32_t character)
{
    const bool isPlain = character >= ' ' && character != 0x7F && character != '\'' && character != '\\';
    return isPlain ? fmt::format("'{}'", encodeCharacter(character))
                   : fmt::format("char({})", std::uint32_t{character});
}

/// Whether a call is the type's constructor, with one argument for each of its first fields.
bool listsFields(const syntax::CallExpr& call, const Type& type)
{
    const auto* callee = std::get_if<syntax::NameExpr>(&call.callee->node);
    const bool leavesOutAlpha = type.kind == TypeKind::Color && call.arguments.size() == 3;
    return callee && callee->name == type.name &&
           (call.arguments.size() == type.fields.size() || leavesOutAlpha) &&
           (type.kind == TypeKind::Vector || type.kind == TypeKind::Color || type.kind == TypeKind::Rect);
}

} // namespace

std::string quoted(std::string_view text)
{
    std::string literal = "\"";
    for (const char character : text) {
        if (character == '\n')
            literal += "\\n";
        else if (character == '"' || character == '\\')
            literal += {'\\', character};
        else if ((character >= 0 && character < ' ') || character == 0x7F)
            throw Refusal("Text in a file cannot hold the control character {}.", int{character});
        else
            literal += character;
    }
    return literal + '"';
}

std::string LiteralWriter::write(ValueView value) const
{
    const Type& type = *value.type;
    switch (type.kind) {
    case TypeKind::Bool: return value.as<bool>() ? "true" : "false";
    case TypeKind::Byte: return fmt::to_string(value.as<std::uint8_t>());
    case TypeKind::Int: return integerLiteral(value.as<std::int32_t>(), "");
    case TypeKind::Long: return integerLiteral(value.as<std::int64_t>(), "L");
    case TypeKind::Float: return floatingLiteral(value.as<float>(), "");
    case TypeKind::Double: return floatingLiteral(value.as<double>(), "d");
    case TypeKind::Char: return characterLiteral(value.as<char32_t>());
    case TypeKind::Text: return quoted(viewOfText(value.bytes));
    case TypeKind::Player:
        return value.as<int>() == 0 ? "default" : fmt::format("PlayerID({})", value.as<int>() - 1);
    case TypeKind::Optional: return value.field(0).as<bool>() ? write(value.field(1)) : "null";
    case TypeKind::Struct: return writeStruct(value);
    case TypeKind::Enum:
        if (const Enumerator* member = findEnumerator(value))
            return fmt::format("{}.{}", m_vocabulary.spell(m_scope, type), member->name);
        return fmt::format("{}({})", m_vocabulary.spell(m_scope, type),
                           integerLiteral(numberOfEnum(value), ""));
    case TypeKind::Entity:
    case TypeKind::LocalEntity:
        if (value.as<Entity>().isNull())
            return "default";
        if (!m_entityText)
            throw Refusal("Only a scene can refer to an entity.");
        return m_entityText(value.as<Entity>());
    case TypeKind::Quaternion:
        if (write(value.field(0)) == "float4(0, 0, 0, 1)")
            return "quaternion.identity";
        return fmt::format("quaternion({})", writeArguments(value.field(0)));
    case TypeKind::Vector:
    case TypeKind::Color:
    case TypeKind::Matrix:
    case TypeKind::Rect: return fmt::format("{}({})", type.name, writeArguments(value));
    case TypeKind::Array:
    case TypeKind::List:
    case TypeKind::Set:
    case TypeKind::Map: return writeItems(value);
    case TypeKind::Grid:
    case TypeKind::Opaque: break;
    }
    throw Refusal("A {} cannot be written in a file. Fill it in from code.", type.name);
}

std::string LiteralWriter::writeArguments(ValueView value) const
{
    std::vector<std::string> arguments;
    for (std::size_t index = 0; index < value.type->fields.size(); ++index)
        arguments.push_back(write(value.field(index)));
    if (value.type->kind == TypeKind::Color && arguments.back() == "1")
        arguments.pop_back();
    return fmt::to_string(fmt::join(arguments, ", "));
}

std::string LiteralWriter::writeStruct(ValueView value) const
{
    const Type& type = *value.type;
    if (type.isAssetHandle) {
        const NamedAsset* asset = findAsset(value);
        return asset ? asset->name : "default";
    }
    const Value defaults = Value::defaultOf(type);
    std::vector<std::string> fields;
    for (std::size_t index = 0; index < type.fields.size(); ++index) {
        if (!areIdentical(value.field(index), defaults.view().field(index)))
            fields.push_back(fmt::format(" {} = {}", type.fields[index].name, write(value.field(index))));
    }
    return fmt::format("{} {{{} }}", m_vocabulary.spell(m_scope, type), fmt::join(fields, ","));
}

std::string LiteralWriter::writeItems(ValueView value) const
{
    std::vector<std::string> items;
    if (value.type->isListOrArray()) {
        const ListReader list(value);
        for (int index = 0; index < list.count(); ++index)
            items.push_back(write(list[index]));
    } else {
        if (value.type->kind == TypeKind::Map && MapReader(value).count() > 0)
            throw Refusal(
                "Tide has no way to write a map with entries. Fill it in from code, or use a list.");
        for (const MapEntry& entry : MapReader(value).entries())
            items.push_back(write(entry.key));
    }
    return fmt::format("[{}]", fmt::join(items, ", "));
}

std::string LiteralWriter::rewrite(std::string_view expression, ValueView before, ValueView after) const
{
    const syntax::ExprPtr written = parseExpression(expression);
    if (!written)
        return write(after);
    Splices splices;
    rewrite(expression, *written, before, after, splices);
    return splices.appliedTo(expression);
}

void LiteralWriter::rewrite(std::string_view text, const syntax::Expr& written, ValueView before,
                            ValueView after, Splices& splices) const
{
    if (areIdentical(before, after))
        return;

    // The parts that are written out, each with its old and its new value.
    struct Part {
        const syntax::Expr* written;
        ValueView before;
        ValueView after;
    };
    std::vector<Part> parts;
    const Type& type = *after.type;
    const auto* call = std::get_if<syntax::CallExpr>(&written.node);
    const auto* record = std::get_if<syntax::RecordExpr>(&written.node);
    const auto* list = std::get_if<syntax::CollectionExpr>(&written.node);

    bool isEnough = false;
    if ((call && listsFields(*call, type)) || (record && type.kind == TypeKind::Struct)) {
        isEnough = true;
        for (std::size_t index = 0; index < type.fields.size(); ++index) {
            const syntax::Expr* part =
                call && index < call->arguments.size() ? call->arguments[index].value.get() : nullptr;
            for (std::size_t place = 0; record && place < record->initializers.size(); ++place) {
                if (record->initializers[place].name.text == type.fields[index].name)
                    part = record->initializers[place].value.get();
            }
            // `Color(rg, b, a)` has three arguments too, but they are not its first three fields.
            if (part && call &&
                !m_vocabulary.evaluate(m_scope, spanOf(part->range).in(text), *type.fields[index].type)
                     .value.type())
                isEnough = false;
            if (part)
                parts.push_back({part, before.field(index), after.field(index)});
            else if (!areIdentical(before.field(index), after.field(index)))
                isEnough = false;
        }
    } else if (list && type.isListOrArray()) {
        isEnough = std::cmp_equal(ListReader(after).count(), list->items.size());
        for (int index = 0; isEnough && index < ListReader(after).count(); ++index)
            parts.push_back({list->items[index].get(), ListReader(before)[index], ListReader(after)[index]});
    }

    if (!isEnough) {
        splices.replace(text, spanOf(written.range), write(after));
        return;
    }
    for (const Part& part : parts)
        rewrite(text, *part.written, part.before, part.after, splices);
}

} // namespace tidepool::authoring
