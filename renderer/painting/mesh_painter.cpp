#include "renderer/painting/mesh_painter.h"

namespace tidepool {

namespace {

GLint glWrapOf(TextureWrap wrap)
{
    switch (wrap) {
    case TextureWrap::Clamp: break;
    case TextureWrap::Repeat: return GL_REPEAT;
    case TextureWrap::Mirror: return GL_MIRRORED_REPEAT;
    }
    return GL_CLAMP_TO_EDGE;
}

} // namespace

MeshPainter::MeshPainter() : m_white(std::make_shared<Image>(Image{1, 1, {Color::white().toBytes()}})) {}

void MeshPainter::upload(const DrawLayer& layer)
{
    std::erase_if(m_textures, [](const auto& entry) { return entry.first.expired(); });
    if (!layer.meshes.empty())
        m_triangles.upload(layer.vertices, layer.indices);
}

void MeshPainter::paint(std::span<const MeshCommand> meshes, const Texture& texture, const ImageTable& images,
                        const PaintPass& pass)
{
    const auto image = images.find(texture.image);
    bindImage(image ? image : m_white);
    setSampling(image && texture.filter == TextureFilter::Bilinear ? GL_LINEAR : GL_NEAREST,
                glWrapOf(texture.wrap));

    m_program.use(pass);
    const std::size_t first = meshes.front().firstIndex;
    m_triangles.draw(first, meshes.back().firstIndex + meshes.back().indexCount - first);
    ++pass.statistics.drawCalls;
}

void MeshPainter::bindImage(const std::shared_ptr<const Image>& image)
{
    const auto [entry, isNew] = m_textures.try_emplace(image);
    glBindTexture(GL_TEXTURE_2D, entry->second.name());
    if (isNew)
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image->width, image->height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     image->pixels.data());
}

} // namespace tidepool
