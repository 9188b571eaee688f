#pragma once

#include "core/runtime/draw/draw_list.h"
#include "renderer/painting/gl/gl.h"

namespace tidepool {

/// Indexed triangles on the graphics card, for triangle.vert.
class TriangleBuffer {
public:
    TriangleBuffer()
    {
        describeVertices(m_array, m_vertices, sizeof(ScreenVertex), 0,
                         {{offsetof(ScreenVertex, position), 2},
                          {offsetof(ScreenVertex, uv), 2},
                          {offsetof(ScreenVertex, color), 4, GL_UNSIGNED_BYTE, true}});
    }

    void upload(std::span<const ScreenVertex> vertices, std::span<const std::uint32_t> indices)
    {
        glBindVertexArray(m_array.name());
        uploadBuffer(GL_ARRAY_BUFFER, m_vertices, vertices);
        uploadBuffer(GL_ELEMENT_ARRAY_BUFFER, m_indices, indices);
    }

    void draw(std::size_t firstIndex, std::size_t indexCount) const
    {
        glBindVertexArray(m_array.name());
        glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(indexCount), GL_UNSIGNED_INT,
                       bufferOffset(firstIndex * sizeof(std::uint32_t)));
    }

private:
    GlVertexArray m_array;
    GlBuffer m_vertices;
    GlBuffer m_indices;
};

} // namespace tidepool
