#include "renderer/painting/renderer.h"

#include "renderer/painting/mesh_painter.h"
#include "renderer/painting/shape_painter.h"
#include "renderer/painting/text_painter.h"

#include <fmt/format.h>
#include <glm/common.hpp>

namespace tidepool {

namespace {

void requireOpenGl33()
{
    GLint major = 0;
    GLint minor = 0;
    glGetIntegerv(GL_MAJOR_VERSION, &major);
    glGetIntegerv(GL_MINOR_VERSION, &minor);
    if (std::pair(major, minor) >= std::pair(3, 3))
        return;
    const auto* version = reinterpret_cast<const char*>(glGetString(GL_VERSION));
    throw RenderError(
        fmt::format("drawing needs OpenGL 3.3, and this machine has {}", version ? version : "none"));
}

void resetGlState(QSize pixels)
{
    for (const GLenum feature : {GL_CULL_FACE, GL_DEPTH_TEST, GL_STENCIL_TEST, GL_SCISSOR_TEST, GL_DITHER})
        glDisable(feature);
    glEnable(GL_BLEND);
    glBlendEquation(GL_FUNC_ADD);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glActiveTexture(GL_TEXTURE0);
    // As the rows of a QImage are.
    glPixelStorei(GL_UNPACK_ALIGNMENT, 4);
    glViewport(0, 0, pixels.width(), pixels.height());
}

void unbindGlObjects()
{
    glDisable(GL_SCISSOR_TEST);
    glBindVertexArray(0);
    glBindBuffer(GL_ARRAY_BUFFER, 0);
    glBindTexture(GL_TEXTURE_2D, 0);
    glUseProgram(0);
}

/// For premultiplied colours. The picture's own alpha stays 1.
void setGlBlend(BlendMode mode)
{
    const GLenum source = mode == BlendMode::Multiply ? GL_DST_COLOR : GL_ONE;
    const GLenum destination = mode == BlendMode::Add ? GL_ONE : GL_ONE_MINUS_SRC_ALPHA;
    glBlendFuncSeparate(source, destination, GL_ZERO, GL_ONE);
}

void clearTo(Rgba8 color)
{
    const float strength = static_cast<float>(color.a) / (255 * 255);
    glClearColor(static_cast<float>(color.r) * strength, static_cast<float>(color.g) * strength,
                 static_cast<float>(color.b) * strength, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

/// Rounds the clip to whole pixels and makes it the scissor. Returns what it leaves, in logical pixels.
Bounds setGlClip(const Bounds& clip, Float2 framebufferSize, float scale)
{
    const auto toPixels = [&](Float2 point) {
        return glm::clamp(glm::floor(point * scale + 0.5F), Float2(0), framebufferSize);
    };
    const Bounds pixels{toPixels(clip.min), toPixels(clip.max)};
    if (pixels.isEmpty())
        return {};
    const glm::ivec2 corner(pixels.min.x, framebufferSize.y - pixels.max.y);
    const glm::ivec2 size(pixels.max - pixels.min);
    glScissor(corner.x, corner.y, size.x, size.y);
    return {pixels.min / scale, pixels.max / scale};
}

} // namespace

struct Renderer::Painters {
    ShapePainter shapes;
    TextPainter texts;
    MeshPainter meshes;

    void paint(const DrawBatch& batch, const DrawLayer& layer, const ImageTable& images,
               const PaintPass& pass)
    {
        const auto commandsIn = [&](const auto& list) {
            return std::span(list).subspan(batch.first, batch.count);
        };
        setGlBlend(batch.blend);
        switch (batch.kind) {
        case BatchKind::Clears: clearTo(commandsIn(layer.clears).back().color); break;
        case BatchKind::Shapes: shapes.paint(commandsIn(layer.shapes), pass); break;
        case BatchKind::Texts: texts.paint(commandsIn(layer.texts), layer, pass); break;
        case BatchKind::Meshes: meshes.paint(commandsIn(layer.meshes), batch.texture, images, pass); break;
        }
    }
};

Renderer::Renderer()
{
    requireOpenGl33();
    m_painters = std::make_unique<Painters>();
    unbindGlObjects();
}

Renderer::~Renderer() = default;

RenderStatistics Renderer::render(const DrawList& list, QSize pixels, float scale)
{
    resetGlState(pixels);
    clearTo({});
    glEnable(GL_SCISSOR_TEST);

    RenderStatistics statistics;
    const Float2 size(pixels.width(), pixels.height());
    for (const DrawLayer* layer : {&list.world, &list.gui}) {
        m_painters->meshes.upload(*layer);
        for (const DrawBatch& batch : layer->batches) {
            if (const Bounds visible = setGlClip(batch.clip, size, scale); !visible.isEmpty())
                m_painters->paint(batch, *layer, list.images,
                                  {size, scale, visible, batch.blend, statistics});
        }
    }
    unbindGlObjects();
    return statistics;
}

} // namespace tidepool
