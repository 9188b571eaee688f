#include "core/ecs/values/type_table.h"

#include <fmt/core.h>

#include <algorithm>
#include <cassert>

namespace tidepool::builtin {
namespace {

class BuiltinTypes {
public:
    BuiltinTypes()
    {
        addSimple(TypeKind::Bool, "bool", 1);
        addSimple(TypeKind::Byte, "byte", 1);
        addSimple(TypeKind::Int, "int", 4);
        addSimple(TypeKind::Long, "long", 8);
        addSimple(TypeKind::Float, "float", 4);
        addSimple(TypeKind::Double, "double", 8);
        addSimple(TypeKind::Char, "char", 4);
        addSimple(TypeKind::Entity, "Entity", 8);
        addSimple(TypeKind::LocalEntity, "LocalEntity", 8);
        addSimple(TypeKind::Player, "PlayerID", 4);
        addSimple(TypeKind::Text, "string", sizeof(void*));
        addSimple(TypeKind::Opaque, "void", 0);

        for (const TypeKind kind : {TypeKind::Int, TypeKind::Float, TypeKind::Double})
            addVectors(find(kind));
        const Type& number = find(TypeKind::Float);
        addMatrices(number);
        addIndexable(TypeKind::Color, "Color", number, {{"r", "g", "b", "a"}});
        addRecord(TypeKind::Quaternion, "quaternion", find(TypeKind::Vector, &number, 4), {{"value"}});
        addRecord(TypeKind::Rect, "Rect", number, {{"x", "y", "width", "height"}});
    }

    std::span<const Type* const> all() const { return m_all; }

    const Type& find(TypeKind kind, const Type* element = nullptr, std::uint32_t length = 0) const
    {
        const auto found = std::ranges::find_if(m_all, [&](const Type* type) {
            return type->kind == kind && (!element || (type->element == element && type->length == length));
        });
        assert(found != m_all.end());
        return **found;
    }

private:
    using Names = std::span<const char* const>;

    void addSimple(TypeKind kind, std::string name, std::uint32_t size)
    {
        Type& type = m_table.declare(kind, std::move(name));
        type.size = size;
        TypeTable::layOut(type);
        m_all.push_back(&type);
    }

    Type& addRecord(TypeKind kind, std::string name, const Type& fieldType, Names fieldNames)
    {
        Type& type = m_table.declare(kind, std::move(name));
        for (const char* fieldName : fieldNames)
            type.fields.push_back({.name = fieldName, .type = &fieldType});
        TypeTable::layOut(type);
        m_all.push_back(&type);
        return type;
    }

    void addIndexable(TypeKind kind, std::string name, const Type& element, Names fieldNames)
    {
        Type& type = addRecord(kind, std::move(name), element, fieldNames);
        type.element = &element;
        type.length = static_cast<std::uint32_t>(fieldNames.size());
    }

    void addVectors(const Type& scalar)
    {
        static constexpr const char* lanes[] = {"x", "y", "z", "w"};
        for (std::uint32_t length = 2; length <= 4; ++length)
            addIndexable(TypeKind::Vector, fmt::format("{}{}", scalar.name, length), scalar, {lanes, length});
    }

    void addMatrices(const Type& scalar)
    {
        static constexpr const char* columns[] = {"c0", "c1", "c2", "c3"};
        for (std::uint32_t length = 2; length <= 4; ++length) {
            const Type& column = find(TypeKind::Vector, &scalar, length);
            addIndexable(TypeKind::Matrix, fmt::format("{}x{}", column.name, length), column,
                         {columns, length});
        }
    }

    TypeTable m_table;
    std::vector<const Type*> m_all;
};

const BuiltinTypes& builtinTypes()
{
    // Never destroyed, since static values may let go of their text at any point of the exit.
    static const auto* const types = new BuiltinTypes;
    return *types;
}

} // namespace

const Type& type(TypeKind kind)
{
    return builtinTypes().find(kind);
}

const Type& vector(TypeKind scalar, std::uint32_t length)
{
    return length == 1 ? type(scalar) : builtinTypes().find(TypeKind::Vector, &type(scalar), length);
}

const Type& matrix(std::uint32_t length)
{
    return builtinTypes().find(TypeKind::Matrix, &vector(TypeKind::Float, length), length);
}

const Type& quaternion()
{
    return type(TypeKind::Quaternion);
}

const Type& nothing()
{
    return type(TypeKind::Opaque);
}

std::span<const Type* const> all()
{
    return builtinTypes().all();
}

} // namespace tidepool::builtin
