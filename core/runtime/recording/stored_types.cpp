#include "core/runtime/recording/stored_types.h"

#include <algorithm>
#include <array>

namespace tidepool {
namespace {

/// A file names a kind by its place here, plus 1. With 0 it gives the name of a built-in type.
constexpr std::array storedKinds{TypeKind::Struct, TypeKind::Enum, TypeKind::Array, TypeKind::Optional,
                                 TypeKind::List,   TypeKind::Set,  TypeKind::Map,   TypeKind::Grid};

/// Well above what the language allows.
constexpr std::uint64_t largestStoredType = 1 << 24;

class TypeReader {
public:
    TypeReader(ByteReader& in, TypeTable& table) : m_in(in), m_table(table) {}

    std::vector<const Type*> readAll()
    {
        m_count = m_in.readCountOf(2 * sizeof(Type));
        while (m_types.size() < m_count) {
            m_depths.push_back(0);
            m_types.push_back(&readOne());
        }
        for (const Link& link : m_links)
            *link.part = m_types[link.index];
        for (const Type* type : m_types)
            checkContents(*type);
        return m_types;
    }

private:
    /// What a container holds may come later in the list, and may be the container's own holder.
    struct Link {
        const Type** part;
        std::size_t index;
    };

    const Type& readOne()
    {
        const std::uint32_t code = m_in.readIndex(storedKinds.size() + 1);
        std::string name = m_in.readText();
        if (code == 0)
            return builtInNamed(name);
        Type& type = m_table.declare(storedKinds[code - 1], std::move(name));
        if (type.kind == TypeKind::Enum)
            readMembers(type);
        else if (type.isOnHeap())
            readContents(type);
        else
            readParts(type);
        TypeTable::layOut(type);
        return type;
    }

    static const Type& builtInNamed(const std::string& name)
    {
        for (const Type* type : builtin::all()) {
            if (type->name == name && type->kind != TypeKind::Opaque)
                return *type;
        }
        refuseAsDamaged("it names a built-in type that does not exist");
    }

    void readMembers(Type& type)
    {
        type.size = m_in.readCount();
        if (type.size != 1 && type.size != 2 && type.size != 4)
            refuseAsDamaged("an enum has an impossible size");
        for (std::uint32_t left = m_in.readCountOf(2 * sizeof(Enumerator)); left > 0; --left)
            type.enumerators.push_back({m_in.readText(), m_in.read<std::int32_t>()});
    }

    void readContents(Type& type)
    {
        m_links.push_back({&type.element, m_in.readIndex(m_count)});
        if (type.kind != TypeKind::List)
            m_links.push_back({&type.key, m_in.readIndex(m_count)});
    }

    void readParts(Type& type)
    {
        std::uint64_t size = 0;
        if (type.kind == TypeKind::Struct) {
            for (std::uint32_t left = m_in.readCountOf(2 * sizeof(Field)); left > 0; --left)
                type.fields.push_back({.name = m_in.readText(), .type = &readPart()});
        } else if (type.element = &readPart(); type.kind == TypeKind::Optional) {
            type.fields = {{"hasValue", &builtin::type(TypeKind::Bool)}, {"value", type.element}};
        } else {
            type.length = m_in.readCount();
            size = std::uint64_t{type.length} * type.element->size;
        }
        for (const Field& field : type.fields) {
            m_in.spend(field.type->leaves.size(), 2 * sizeof(Leaf));
            size += field.type->size + field.type->alignment;
        }
        if (size > largestStoredType || (type.kind == TypeKind::Array && size == 0))
            refuseAsDamaged("a type has an impossible size");
    }

    /// What is stored in place comes earlier in the list, so no type can contain itself.
    const Type& readPart()
    {
        const std::uint32_t index = m_in.readIndex(m_types.size());
        m_depths.back() = std::max(m_depths.back(), m_depths[index] + 1);
        if (m_depths.back() > deepestStoredNesting)
            refuseAsDamaged("its types are nested too deeply");
        return *m_types[index];
    }

    static void checkContents(const Type& type)
    {
        if (!type.key)
            return;
        const bool hasPositions =
            type.key == &builtin::vector(TypeKind::Int, 2) || type.key == &builtin::vector(TypeKind::Int, 3);
        const bool isSound = type.kind == TypeKind::Grid
                                 ? hasPositions && type.element->isPlain
                                 : (type.key->isPlain || type.key->kind == TypeKind::Text) &&
                                       (type.kind == TypeKind::Map || type.key == type.element);
        if (!isSound)
            refuseAsDamaged("a container has contents that it cannot hold");
    }

    ByteReader& m_in;
    TypeTable& m_table;
    std::size_t m_count = 0;
    std::vector<const Type*> m_types;
    std::vector<int> m_depths;
    std::vector<Link> m_links;
};

} // namespace

std::size_t TypeWriter::indexOf(const Type& type)
{
    if (const auto known = m_indexes.find(&type); known != m_indexes.end())
        return known->second;
    if (type.kind == TypeKind::Array || type.kind == TypeKind::Optional) {
        indexOf(*type.element);
    } else if (type.kind == TypeKind::Struct) {
        for (const Field& field : type.fields)
            indexOf(*field.type);
    }
    m_types.push_back(&type);
    return m_indexes[&type] = m_types.size() - 1;
}

void TypeWriter::write(ByteWriter& out)
{
    ByteWriter list;
    // The list grows on the way.
    for (std::size_t done = 0; done < m_types.size();)
        describe(list, *m_types[done++]);
    out.addCount(m_types.size());
    out.addBytes(list.bytes().data(), list.bytes().size());
}

void TypeWriter::describe(ByteWriter& out, const Type& type)
{
    const auto* const kind = std::ranges::find(storedKinds, type.kind);
    out.addCount(kind == storedKinds.end() ? 0 : kind - storedKinds.begin() + 1);
    out.addText(type.name);
    if (type.kind == TypeKind::Struct) {
        out.addCount(type.fields.size());
        for (const Field& field : type.fields) {
            out.addText(field.name);
            out.addCount(indexOf(*field.type));
        }
    } else if (type.kind == TypeKind::Enum) {
        out.addCount(type.size);
        out.addCount(type.enumerators.size());
        for (const Enumerator& member : type.enumerators) {
            out.addText(member.name);
            out.add(member.value);
        }
    } else if (kind != storedKinds.end()) {
        out.addCount(indexOf(*type.element));
        if (type.key)
            out.addCount(indexOf(*type.key));
        if (type.kind == TypeKind::Array)
            out.addCount(type.length);
    }
}

std::vector<const Type*> readTypes(ByteReader& in, TypeTable& table)
{
    return TypeReader(in, table).readAll();
}

} // namespace tidepool
