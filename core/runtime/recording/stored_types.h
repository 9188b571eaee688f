#pragma once

#include "core/ecs/values/type_table.h"
#include "core/runtime/recording/byte_stream.h"

#include <map>

// A recording describes the types of its values, so that it can be read without the code that made it.

namespace tidepool {

/// Values, and types that are stored in place, may lie this deep in one another.
inline constexpr int deepestStoredNesting = 200;

class TypeWriter {
public:
    /// Its place in the list, which it joins if it is new.
    std::size_t indexOf(const Type& type);
    /// The list, with all that its containers hold.
    void write(ByteWriter& out);

private:
    void describe(ByteWriter& out, const Type& type);

    std::vector<const Type*> m_types;
    std::map<const Type*, std::size_t> m_indexes;
};

/// Reads that list. What is not built in is declared in `table`.
std::vector<const Type*> readTypes(ByteReader& in, TypeTable& table);

} // namespace tidepool
