#include "core/library/runtime/command_building.h"

#include "core/base/overloaded.h"
#include "core/base/utf8.h"
#include "core/ecs/values/list.h"
#include "core/ecs/values/text.h"
#include "core/library/runtime/reporting.h"
#include "core/library/runtime/value_access.h"

#include <algorithm>
#include <utility>

namespace tidepool::runtime {
namespace {

/// A part of a command that is being filled in.
class CommandPart {
public:
    CommandPart(const Type& type, std::byte* bytes, std::string path)
        : m_type(&type), m_bytes(bytes), m_path(std::move(path))
    {}

    CommandPart find(std::string_view path) const
    {
        if (m_type->kind == TypeKind::Optional)
            return filled().find(path);
        const std::size_t dot = path.find('.');
        const CommandPart next = field(requireField(*m_type, path.substr(0, dot), m_path));
        return dot == std::string_view::npos ? next : next.find(path.substr(dot + 1));
    }

    void set(const Argument& argument) const
    {
        if (m_type->kind == TypeKind::Optional)
            return filled().set(argument);
        std::visit(Overloaded{[&](bool given) { storeIf(TypeKind::Bool, given, "a bool"); },
                              [&](Entity given) { storeIf(TypeKind::Entity, given, "an entity"); },
                              [&](std::int64_t given) { setInteger(given); },
                              [&](std::uint64_t given) { setInteger(narrow<std::int64_t>(given)); },
                              [&](double given) { setReal(given); },
                              [&](const std::string& given) { setText(given); },
                              [&](const std::vector<Argument>& given) { setParts(given); }},
                   argument.value);
    }

private:
    [[noreturn]] void refuse(std::string_view given) const
    {
        throw Error(fmt::format("'{}' ({}) cannot hold {}", m_path, m_type->name, given));
    }

    CommandPart field(std::size_t index) const
    {
        const tidepool::Field& part = m_type->fields[index];
        return {*part.type, m_bytes + part.offset, m_path + '.' + part.name};
    }

    /// What an optional holds, which it is made to.
    CommandPart filled() const
    {
        const CommandPart held(*m_type->fields[1].type, m_bytes + m_type->fields[1].offset, m_path);
        if (!ValueView{m_type, m_bytes}.field(0).as<bool>())
            assignValue(*held.m_type, held.m_bytes, tidepool::Value::defaultOf(*held.m_type).bytes());
        field(0).store(true);
        return held;
    }

    template <class T>
    void store(const T& value) const
    {
        assignValue(*m_type, m_bytes, reinterpret_cast<const std::byte*>(&value));
    }

    template <class T>
    void storeIf(TypeKind kind, const T& value, std::string_view given) const
    {
        if (m_type->kind != kind)
            refuse(given);
        store(value);
    }

    template <class To, class From>
    To narrow(From number) const
    {
        if (!std::in_range<To>(number))
            refuse(std::to_string(number));
        return static_cast<To>(number);
    }

    void setInteger(std::int64_t number) const
    {
        switch (m_type->kind) {
        case TypeKind::Byte: return store(narrow<std::uint8_t>(number));
        case TypeKind::Int: return store(narrow<std::int32_t>(number));
        case TypeKind::Long: return store(number);
        case TypeKind::Player: return store(std::int32_t{narrow<std::uint16_t>(number)} + 1);
        case TypeKind::Enum: return setMemberNumber(number);
        default: return setReal(static_cast<double>(number));
        }
    }

    void setMemberNumber(std::int64_t number) const
    {
        if (std::ranges::find(m_type->enumerators, number, &Enumerator::value) == m_type->enumerators.end())
            refuse(fmt::format("{}, which is none of its members", number));
        if (m_type->size == 1)
            store(static_cast<std::uint8_t>(number));
        else if (m_type->size == 2)
            store(static_cast<std::uint16_t>(number));
        else
            store(static_cast<std::int32_t>(number));
    }

    void setReal(double number) const
    {
        if (m_type->kind == TypeKind::Float)
            store(static_cast<float>(number));
        else
            storeIf(TypeKind::Double, number, fmt::format("the number {}", number));
    }

    void setMemberName(std::string_view name) const
    {
        std::vector<std::string> known;
        known.reserve(m_type->enumerators.size());
        for (const Enumerator& member : m_type->enumerators) {
            if (member.name == name)
                return setMemberNumber(member.value);
            known.push_back(member.name);
        }
        refuseName(fmt::format("'{}' ({})", m_path, m_type->name), "member", name, known);
    }

    void setText(std::string_view text) const
    {
        if (m_type->kind == TypeKind::Enum)
            return setMemberName(text);
        if (text.size() > textByteLimit)
            refuse(fmt::format("text of over {} bytes", textByteLimit));
        if (findInvalidUtf8(text) != std::string_view::npos)
            refuse("text that is not UTF-8");
        if (const auto first = decodeCodePoint(text);
            m_type->kind == TypeKind::Char && first && first->bytes == text.size())
            return store(first->value);
        storeIf(TypeKind::Text, Text(text), "text");
    }

    void setParts(const std::vector<Argument>& parts) const
    {
        const bool isList = m_type->kind == TypeKind::List;
        const bool isArray = m_type->kind == TypeKind::Array;
        const bool fits = isList ? parts.size() <= containerByteLimit &&
                                       ListWriter(*m_type, m_bytes).resize(static_cast<int>(parts.size()))
                          : isArray ? parts.size() == m_type->length
                                    : m_type->isRecord() && parts.size() == m_type->fields.size();
        if (!fits)
            refuse(fmt::format("a list of {}", parts.size()));
        for (std::size_t index = 0; index < parts.size(); ++index)
            (isList || isArray ? element(index) : field(index)).set(parts[index]);
    }

    CommandPart element(std::size_t index) const
    {
        std::byte* bytes = m_type->kind == TypeKind::List
                               ? ListWriter(*m_type, m_bytes).element(static_cast<int>(index))
                               : m_bytes + index * m_type->element->size;
        return {*m_type->element, bytes, fmt::format("{}[{}]", m_path, index)};
    }

    const Type* m_type;
    std::byte* m_bytes;
    std::string m_path;
};

} // namespace

tidepool::Value buildCommand(const Type& command, std::span<const Field> fields)
{
    tidepool::Value value = tidepool::Value::defaultOf(command);
    const CommandPart whole(command, value.bytes(), command.name);
    for (const Field& field : fields)
        whole.find(field.path).set(field.value);
    return value;
}

} // namespace tidepool::runtime
