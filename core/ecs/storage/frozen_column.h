#pragma once

#include "core/ecs/values/type.h"

#include <memory>
#include <span>
#include <vector>

namespace tidepool {

class NativeObjects;

/// A copy of some cells that never changes, so that the images of a world can share it.
class FrozenColumn {
public:
    using Pointer = std::shared_ptr<const FrozenColumn>;

    /// Gives `earlier` itself, which may be null, if that holds the same.
    /// A row mask says which cells hold a C++ object to copy, unless all do.
    static Pointer of(const Type& type, std::span<const std::byte> cells, const Pointer& earlier,
                      const std::uint64_t* inUse = nullptr);

    FrozenColumn(const Type& type, std::span<const std::byte> cells, const std::uint64_t* inUse = nullptr);
    FrozenColumn(const FrozenColumn&) = delete;
    FrozenColumn& operator=(const FrozenColumn&) = delete;
    ~FrozenColumn();

    ValueView operator[](std::size_t row) const { return {m_type, m_first + row * m_type->size}; }
    template <class T>
    std::span<const T> as() const
    {
        return {reinterpret_cast<const T*>(m_cells.data()), m_cells.size() / sizeof(T)};
    }

    /// With its text and containers, as if nothing else shared those.
    std::size_t byteCount() const { return m_byteCount; }

private:
    std::size_t rowsWithObjects() const { return m_type->isPlain ? 0 : m_cells.size() / m_type->size; }

    const Type* m_type;
    /// Empty for C++ objects whose bytes cannot be copied.
    std::vector<std::byte> m_cells;
    std::unique_ptr<NativeObjects> m_objects;
    std::byte* m_first = nullptr;
    std::size_t m_byteCount;
};

} // namespace tidepool
