#pragma once

#include <QSize>

#include <memory>
#include <stdexcept>

namespace tidepool {

struct DrawList;

/// OpenGL is missing, or cannot do what was asked. The message is for the user.
class RenderError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct RenderStatistics {
    int drawCalls = 0;
    /// Those that the atlas did not hold yet.
    int glyphsRasterized = 0;
};

/// Paints draw lists with OpenGL 3.3 core.
///
/// One context must be current whenever it is made, used or destroyed. It sets the state that it
/// needs on each use and unbinds its objects afterwards, so it can share the context with QPainter.
class Renderer {
public:
    /// Throws RenderError if the context is older than 3.3.
    Renderer();
    ~Renderer();

    /// Covers the bound framebuffer, which is `pixels` large, with `scale` of them to a logical pixel.
    RenderStatistics render(const DrawList& list, QSize pixels, float scale);

private:
    struct Painters;
    std::unique_ptr<Painters> m_painters;
};

} // namespace tidepool
