#pragma once

#include "renderer/painting/gl/shader_program.h"
#include "renderer/painting/gl/triangle_buffer.h"

#include <map>

namespace tidepool {

/// Paints sprites and meshes, and keeps their images on the graphics card for as long as they exist.
class MeshPainter {
public:
    MeshPainter();

    /// Comes before the layer's batches are painted.
    void upload(const DrawLayer& layer);
    void paint(std::span<const MeshCommand> meshes, const Texture& texture, const ImageTable& images,
               const PaintPass& pass);

private:
    void bindImage(const std::shared_ptr<const Image>& image);

    ShaderProgram m_program{"triangle.vert", "mesh.frag"};
    TriangleBuffer m_triangles;
    /// Stands for no image.
    std::shared_ptr<const Image> m_white;
    std::map<std::weak_ptr<const Image>, GlTexture, std::owner_less<>> m_textures;
};

} // namespace tidepool
