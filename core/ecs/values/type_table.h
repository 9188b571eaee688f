#pragma once

#include "core/ecs/values/type.h"

#include <deque>
#include <map>
#include <span>
#include <tuple>

namespace tidepool {

/// The types that every program shares. They last as long as the process.
namespace builtin {

/// Any scalar kind but Enum, or Text, Color or Rect.
const Type& type(TypeKind kind);
/// Of 2 to 4 ints, floats or doubles. A length of 1 gives the scalar.
const Type& vector(TypeKind scalar, std::uint32_t length);
/// Square, of 2 to 4 float columns.
const Type& matrix(std::uint32_t length);
const Type& quaternion();
/// Opaque: the result of a function that gives none.
const Type& nothing();
/// Every type above, for finding one by name.
std::span<const Type* const> all();

} // namespace builtin

/// Owns the types of one program. It must outlive every value of them.
class TypeTable {
public:
    TypeTable() = default;
    TypeTable(const TypeTable&) = delete;
    TypeTable& operator=(const TypeTable&) = delete;
    ~TypeTable();

    /// A struct, enum or opaque type for the caller to fill in and then pass to `layOut`.
    Type& declare(TypeKind kind, std::string name);
    /// Works out offsets, size and leaves. The types of the fields must be laid out already;
    /// defaults and bounds may come later. An enum keeps a size that was set, else it takes 4.
    static void layOut(Type& type);

    // What is stored in place must be laid out already.
    const Type& arrayOf(const Type& element, std::uint32_t length);
    const Type& optionalOf(const Type& element);

    const Type& listOf(const Type& element);
    const Type& setOf(const Type& key);
    const Type& mapOf(const Type& key, const Type& element);
    const Type& gridOf(const Type& element, std::uint32_t dimensions);

private:
    /// The one type of its kind that is made of these parts.
    const Type& intern(Type wanted);

    std::deque<Type> m_types;
    /// By kind, element, key and length.
    std::map<std::tuple<TypeKind, const Type*, const Type*, std::uint32_t>, const Type*> m_interned;
};

} // namespace tidepool
