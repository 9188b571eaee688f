#include "core/ecs/values/printing.h"

#include "core/base/utf8.h"
#include "core/ecs/entity.h"
#include "core/ecs/values/grid.h"
#include "core/ecs/values/list.h"
#include "core/ecs/values/map.h"
#include "core/ecs/values/number_printing.h"
#include "core/ecs/values/text.h"

#include <fmt/core.h>

#include <utility>

namespace tidepool {
namespace {

std::string printedEnum(ValueView value)
{
    const Enumerator* member = findEnumerator(value);
    return member ? member->name : std::to_string(numberOfEnum(value));
}

std::string printedEntity(ValueView value)
{
    const auto entity = value.as<Entity>();
    if (entity.isNull() || entity.isTemporary())
        return fmt::format("{}({})", value.type->name, entity.isNull() ? "none" : "new");
    return fmt::format("{}({})", value.type->name, printId(entity));
}

std::string printedPlayer(std::int64_t player)
{
    return player == 0 ? "PlayerID(none)" : fmt::format("PlayerID({})", player - 1);
}

std::string printedAsset(ValueView handle)
{
    const NamedAsset* asset = findAsset(handle);
    return fmt::format("({})", asset ? asset->name : "none");
}

std::string printedGrid(ValueView grid)
{
    const GridPoint size = GridReader(grid).size();
    return grid.type->key->length == 2 ? fmt::format("Grid2({}, {})", size[0], size[1])
                                       : fmt::format("Grid3({}, {}, {})", size[0], size[1], size[2]);
}

std::string_view withoutNamespace(std::string_view name)
{
    return name.substr(name.rfind('.') + 1);
}

/// Keeps its own stack of the values it is inside, since containers can nest without limit.
class ValuePrinter {
public:
    ValuePrinter(std::string& text, NumberFormat format) : m_text(text), m_format(format) {}

    bool print(ValueView value)
    {
        begin(value);
        while (!m_open.empty() && m_text.size() <= textByteLimit) {
            if (const std::optional<ValueView> part = startNextPart(m_open.back())) {
                begin(*part);
            } else {
                m_text += m_open.back().closing;
                m_open.pop_back();
            }
        }
        return m_text.size() <= textByteLimit;
    }

private:
    struct Open {
        ValueView value;
        const char* closing;
        std::int64_t cursor = 0;
        bool hasPrintedPart = false;
        /// In a map, the value whose key was just printed.
        ValueView mapped;
    };

    /// Prints a value whole, or else as far as its first part.
    void begin(ValueView value)
    {
        const std::uint32_t size = value.type->size;
        switch (value.type->kind) {
        case TypeKind::Bool: m_text += value.as<bool>() ? "true" : "false"; break;
        case TypeKind::Byte: appendInteger(m_text, value.as<std::uint8_t>(), size, m_format); break;
        case TypeKind::Int: appendInteger(m_text, value.as<std::int32_t>(), size, m_format); break;
        case TypeKind::Long: appendInteger(m_text, value.as<std::int64_t>(), size, m_format); break;
        case TypeKind::Float: appendFloating(m_text, value.as<float>(), m_format); break;
        case TypeKind::Double: appendFloating(m_text, value.as<double>(), m_format); break;
        case TypeKind::Char: appendQuoted(encodeCharacter(value.as<char32_t>()), "'"); break;
        case TypeKind::Text: appendQuoted(viewOfText(value.bytes), "\""); break;
        case TypeKind::Enum: m_text += printedEnum(value); break;
        case TypeKind::Entity:
        case TypeKind::LocalEntity: m_text += printedEntity(value); break;
        case TypeKind::Player: m_text += printedPlayer(value.as<std::int32_t>()); break;
        case TypeKind::Grid: m_text += printedGrid(value); break;
        case TypeKind::Opaque: m_text += value.type->name; break;
        case TypeKind::Quaternion: begin(value.field(0)); break;
        case TypeKind::Optional:
            if (value.field(0).as<bool>())
                begin(value.field(1));
            else
                m_text += "null";
            break;
        case TypeKind::Vector:
        case TypeKind::Matrix:
        case TypeKind::Rect: open(value, "(", ")"); break;
        case TypeKind::Color: open(value, "RGBA(", ")"); break;
        case TypeKind::Array:
        case TypeKind::List: open(value, "[", "]"); break;
        case TypeKind::Map:
        case TypeKind::Set: open(value, "{", "}"); break;
        case TypeKind::Struct:
            m_text += withoutNamespace(value.type->name);
            if (value.type->isAssetHandle)
                m_text += printedAsset(value);
            else
                open(value, " {", " }");
            break;
        }
    }

    void appendQuoted(std::string_view characters, std::string_view quote)
    {
        if (m_open.empty())
            quote = {};
        m_text.append(quote).append(characters).append(quote);
    }

    void open(ValueView value, const char* opening, const char* closing)
    {
        m_text += opening;
        m_open.push_back({value, closing});
    }

    /// Prints what goes before the next part, and gives that part.
    std::optional<ValueView> startNextPart(Open& open)
    {
        if (open.value.type->isRecord())
            return startNextField(open);
        if (open.value.type->key)
            return startNextKeyOrValue(open);
        const ListReader list(open.value);
        if (open.cursor == list.count())
            return std::nullopt;
        separate(open);
        return list[static_cast<int>(open.cursor++)];
    }

    std::optional<ValueView> startNextField(Open& open)
    {
        const Type& type = *open.value.type;
        while (open.cursor < std::ssize(type.fields) && type.fields[open.cursor].attributes.local)
            ++open.cursor;
        if (open.cursor == std::ssize(type.fields))
            return std::nullopt;
        if (type.kind == TypeKind::Struct && !open.hasPrintedPart)
            m_text += ' ';
        separate(open);
        if (type.kind == TypeKind::Struct || type.kind == TypeKind::Rect)
            m_text.append(type.fields[open.cursor].name).append(type.kind == TypeKind::Rect ? ":" : " = ");
        return open.value.field(open.cursor++);
    }

    std::optional<ValueView> startNextKeyOrValue(Open& open)
    {
        if (open.mapped.type) {
            m_text += ": ";
            return std::exchange(open.mapped, {});
        }
        const std::optional<MapEntry> entry = MapReader(open.value).next(open.cursor);
        if (!entry)
            return std::nullopt;
        separate(open);
        open.mapped = entry->value;
        return entry->key;
    }

    void separate(Open& open)
    {
        if (std::exchange(open.hasPrintedPart, true))
            m_text += ", ";
    }

    std::string& m_text;
    NumberFormat m_format;
    std::vector<Open> m_open;
};

} // namespace

std::string printId(Entity entity)
{
    return fmt::format("{}:{}", entity.slot(), entity.generation());
}

std::string encodeCharacter(char32_t character)
{
    const bool isValid = character <= 0x10FFFF && (character < 0xD800 || character > 0xDFFF);
    std::string text;
    if (character != 0)
        appendCodePoint(text, isValid ? character : replacementCharacter);
    return text;
}

bool appendValue(std::string& text, ValueView value, NumberFormat format)
{
    return ValuePrinter(text, format).print(value);
}

std::string printValue(ValueView value, NumberFormat format)
{
    std::string text;
    appendValue(text, value, format);
    return text;
}

} // namespace tidepool
