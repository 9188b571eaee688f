#pragma once

#include "renderer/painting/renderer.h"

#include <QImage>

#include <memory>

namespace tidepool {

/// Paints draw lists into images, with no display: a Renderer on a surfaceless EGL context.
///
/// Text needs a QGuiApplication, for which the `offscreen` platform will do.
class OffscreenSurface {
public:
    /// Throws RenderError if this machine has no such OpenGL.
    OffscreenSurface();
    ~OffscreenSurface();

    /// An opaque image of the list's screen size times `scale`. Throws RenderError if that is too large.
    QImage capture(const DrawList& list, float scale = 1);
    /// Of the last capture.
    const RenderStatistics& statistics() const { return m_statistics; }

private:
    class EglContext;
    std::unique_ptr<EglContext> m_context;
    std::unique_ptr<Renderer> m_renderer;
    RenderStatistics m_statistics;
};

} // namespace tidepool
