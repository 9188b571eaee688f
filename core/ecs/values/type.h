#pragma once

#include "core/base/source.h"
#include "core/ecs/values/value.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tidepool {

struct NativeOperations;

enum class TypeKind : std::uint8_t {
    // Scalars.
    Bool, ///< One byte, 0 or 1.
    Byte,
    Int,
    Long,
    Float,
    Double,
    Char,
    Enum, ///< A signed int, or unsigned if `size` is 1 or 2.
    Entity,
    LocalEntity,
    Player, ///< An int: 0 for no player, else the player's slot plus 1.
    // Records: `fields`, laid out as C would.
    Vector,
    Color,
    Quaternion,
    Matrix,
    Rect,
    Optional, ///< The fields `hasValue` and `value`.
    Struct,   ///< Components, singletons, events and commands too.
    // `length` elements, stored in place.
    Array,
    // One pointer to a HeapObject, null when empty.
    Text,
    List,
    Map,
    Set,
    Grid,
    // Names something that holds no data, such as `void` or `World`, or stands for a C++ type.
    Opaque,
};

/// How views see a value between two ticks.
enum class Blending : std::uint8_t { None, Linear, Angle, Quaternion };

struct FieldAttributes {
    bool snap = false;
    bool position = false;
    bool rotation = false;
    /// Kept on this machine only: no part of the match's state.
    bool local = false;
    /// From [Clamp], [Min] and [Max]; without a type when not given.
    Value minimum;
    Value maximum;
    /// For a grid: a texture with no image, sampled as [Filter] and [Wrap] say.
    Value sampling;
};

struct Field {
    std::string name;
    const Type* type = nullptr;
    std::uint32_t offset = 0;
    /// Without a type when none was written.
    Value writtenDefault;
    FieldAttributes attributes;
    std::string documentation;
    SourceRange declaredAt;
};

/// A part of a value that is never split further: a scalar, an array, or a pointer to the heap.
/// A component has one column for each leaf.
struct Leaf {
    const Type* type = nullptr;
    std::uint32_t offset = 0;
    /// A quaternion is four leaves in a row, each marked Quaternion.
    Blending blending = Blending::None;
    bool local = false;
};

struct Enumerator {
    std::string name;
    std::int32_t value = 0;
};

/// One image or sound of a program, under the name that code has for it.
struct NamedAsset {
    std::string name;
    Value handle;
};

/// The run-time description of a type. The compiler, storage, the inspector, dumps and hashes all
/// work from it, so no component needs code of its own.
///
/// Each type exists once, so two types are the same exactly when their addresses are.
struct Type {
    TypeKind kind = TypeKind::Opaque;
    /// As a game would write it from outside any namespace: `float2`, `List<Farm.Cart>`, `int[4]`.
    std::string name;
    std::uint32_t size = 0;
    std::uint32_t alignment = 1;

    std::vector<Field> fields;
    std::vector<Enumerator> enumerators;
    /// What an array, list, set, grid or optional holds; a map's values; a vector's or a colour's
    /// scalar; a matrix's column.
    const Type* element = nullptr;
    /// A map's or a set's keys; a grid's positions.
    const Type* key = nullptr;
    /// An array's elements; a vector's or a colour's scalars; a matrix's columns.
    std::uint32_t length = 0;

    /// In order of offset. A type that is no record is its own single leaf; an opaque one has none.
    std::vector<Leaf> leaves;
    /// Holds no text or container, so copying its bytes copies it.
    bool isPlain = true;
    /// Only for a C++ type.
    const NativeOperations* native = nullptr;
    /// A struct that stands for one of `assets`, or for none, and is shown by that name.
    /// Its first field tells them apart.
    bool isAssetHandle = false;
    std::vector<NamedAsset> assets;

    std::string documentation;
    SourceRange declaredAt;

    bool isScalar() const { return kind <= TypeKind::Player; }
    bool isRecord() const { return kind >= TypeKind::Vector && kind <= TypeKind::Struct; }
    bool isOnHeap() const { return kind >= TypeKind::Text && kind <= TypeKind::Grid; }
    bool isFloating() const { return kind == TypeKind::Float || kind == TypeKind::Double; }
    /// A handle, of either world.
    bool isEntity() const { return kind == TypeKind::Entity || kind == TypeKind::LocalEntity; }
    bool isListOrArray() const { return kind == TypeKind::List || kind == TypeKind::Array; }

    std::optional<std::size_t> findField(std::string_view fieldName) const;
    /// The index in `leaves` at which those of a field begin.
    std::uint32_t firstLeafOf(std::size_t field) const;
};

/// The number that an enum value stands for, whatever its size.
std::int32_t numberOfEnum(ValueView value);
/// The first member with an enum value's number, or null.
const Enumerator* findEnumerator(ValueView value);
/// The asset that a handle stands for, or null.
const NamedAsset* findAsset(ValueView handle);

} // namespace tidepool
