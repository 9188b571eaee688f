#pragma once

#include "core/runtime/draw/draw_list.h"

#include <algorithm>
#include <array>
#include <span>

namespace tidepool {

enum class LayerId : std::uint8_t { World, Gui };

/// A moment in the recording of a layer.
struct DrawMark {
    LayerId layer = LayerId::World;
    std::size_t batches = 0;
    std::size_t shapes = 0;
    std::size_t texts = 0;
    std::size_t vertices = 0;
    Bounds clip = Bounds::everything();
};

/// Names a recorded shape for the rest of the frame.
struct ShapeSlot {
    LayerId layer = LayerId::World;
    std::size_t index = 0;
};

/// Appends commands, already in screen space, to a DrawList. It stamps each with its owner, and
/// gathers them into batches.
class DrawRecorder {
public:
    /// What one layer of a frame may hold: some two million shapes. More is taken for a view
    /// that draws without end, and is dropped.
    static constexpr std::size_t byteLimit = std::size_t{128} << 20;

    /// Starts in the world layer, reusing the storage of `recycled`.
    void begin(DrawList recycled);
    /// A blank list after an overflow, since painting all of it would stall the window.
    DrawList finish();
    bool hasOverflowed() const { return m_hasOverflowed; }

    LayerId layer() const { return m_layerId; }
    void setLayer(LayerId layer);
    void setOwner(EntityRef owner) { m_owner = owner; }
    void setPainting(BlendMode blend, const Bounds& clip);

    void addClear(Rgba8 color);
    [[gnu::always_inline]] void addShape(ShapeCommand shape)
    {
        // Shapes come in their hundreds of thousands, so the common case does no more than this.
        // Their batches are counted at the end.
        if (!m_isAddingShapes || isFull(m_current.shapes)) [[unlikely]] {
            if (!openBatch(BatchKind::Shapes, sizeof shape))
                return;
        }
        shape.ownerWorld = m_owner.world;
        shape.ownerEntity = m_owner.entity;
        prefetchBeyond(&append(m_current.shapes, shape));
    }
    void addText(TextCommand command, std::string_view line);
    /// Drops the triangles with an index out of range or a corner out of reach.
    void addMesh(std::span<const ScreenVertex> vertices, std::span<const std::int32_t> indices,
                 const Texture& texture);
    /// The mesh of two triangles that share the first corner and the third.
    void addQuad(const std::array<ScreenVertex, 4>& corners, const Texture& texture);

    /// Adds a shape that paints nothing until it is replaced.
    ShapeSlot reserveShape();
    void replaceShape(ShapeSlot slot, ShapeCommand shape);

    DrawMark mark();
    /// Moves all that the mark's layer took since then, and the clips that began since then.
    void shiftSince(const DrawMark& mark, Float2 offset);

private:
    template <class Item>
    static bool isFull(const std::vector<Item>& list)
    {
        return list.size() == list.capacity();
    }
    template <class Item>
    [[gnu::noinline]] static void grow(std::vector<Item>& list)
    {
        list.reserve(std::max<std::size_t>(2 * list.size(), 16));
    }
    /// Unlike `push_back`, it takes the item from registers, without a copy on the stack.
    template <class Item>
    [[gnu::always_inline, gnu::flatten]] static Item& append(std::vector<Item>& list, const Item& item)
    {
        if (isFull(list)) [[unlikely]]
            grow(list);
        // Lets the compiler drop the vector's own growing, which takes the item by address.
        if (isFull(list))
            __builtin_unreachable();
        return list.emplace_back(item);
    }

    /// The list is too large for the caches, and a store that misses them holds up all that follow.
    static void prefetchBeyond(const void* last)
    {
        constexpr std::size_t bytesAhead = 1024;
        __builtin_prefetch(static_cast<const std::byte*>(last) + bytesAhead, 1);
    }

    DrawLayer& layerOf(LayerId id) { return id == m_layerId ? m_current : m_other; }
    /// Makes the last batch fit for another command of `bytes`. False if there is no room.
    bool openBatch(BatchKind kind, std::size_t bytes, const Texture& texture = {});

    /// Without its layers, until it is finished.
    DrawList m_list;
    // They trade places, so that no command has to look its layer up.
    DrawLayer m_current;
    DrawLayer m_other;
    LayerId m_layerId = LayerId::World;
    EntityRef m_owner;
    BlendMode m_blend = BlendMode::Alpha;
    Bounds m_clip = Bounds::everything();
    /// The last batch is one of shapes, with the current blend mode and clip.
    bool m_isAddingShapes = false;
    bool m_hasOverflowed = false;
};

} // namespace tidepool
