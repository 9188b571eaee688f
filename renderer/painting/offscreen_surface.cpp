#include "renderer/painting/offscreen_surface.h"

#include "core/runtime/draw/draw_list.h"
#include "renderer/painting/gl/gl.h"

#define EGL_NO_X11 // Its macros would clash with Qt's names.
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <fmt/format.h>

#include <array>
#include <cmath>

namespace tidepool {

namespace {

[[noreturn]] void throwNoOpenGl(std::string_view step)
{
    throw RenderError(fmt::format("cannot draw without a display: {} failed with EGL error {:#x}. "
                                  "It needs Mesa's OpenGL 3.3 (on Debian: libegl-mesa0 and libgl1-mesa-dri)",
                                  step, eglGetError()));
}

QSize pixelSizeOf(Float2 screenSize, float scale)
{
    GLint limit = 0;
    glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &limit);
    const Float2 pixels(std::round(screenSize.x * scale), std::round(screenSize.y * scale));
    const auto fits = [&](float side) { return side >= 1 && side <= static_cast<float>(limit); };
    if (!fits(pixels.x) || !fits(pixels.y))
        throw RenderError(
            fmt::format("cannot draw a picture of {} by {} pixels: each side must be from 1 to {}", pixels.x,
                        pixels.y, limit));
    return {static_cast<int>(pixels.x), static_cast<int>(pixels.y)};
}

} // namespace

class OffscreenSurface::EglContext {
public:
    // The display is never terminated, since all contexts of the process share it.
    EglContext()
        : m_display(eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, nullptr))
    {
        if (m_display == EGL_NO_DISPLAY || !eglInitialize(m_display, nullptr, nullptr))
            throwNoOpenGl("opening a surfaceless display");

        constexpr std::array<EGLint, 7> attributes{EGL_CONTEXT_MAJOR_VERSION,
                                                   3,
                                                   EGL_CONTEXT_MINOR_VERSION,
                                                   3,
                                                   EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                                   EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                                   EGL_NONE};
        eglBindAPI(EGL_OPENGL_API);
        m_context = eglCreateContext(m_display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes.data());
        if (m_context == EGL_NO_CONTEXT)
            throwNoOpenGl("making a context");
    }

    EglContext(const EglContext&) = delete;
    EglContext& operator=(const EglContext&) = delete;

    ~EglContext()
    {
        eglMakeCurrent(m_display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(m_display, m_context);
    }

    bool makeCurrent()
    {
        return eglMakeCurrent(m_display, EGL_NO_SURFACE, EGL_NO_SURFACE, m_context) == EGL_TRUE;
    }

private:
    EGLDisplay m_display;
    EGLContext m_context = EGL_NO_CONTEXT;
};

OffscreenSurface::OffscreenSurface() : m_context(std::make_unique<EglContext>())
{
    if (!m_context->makeCurrent())
        throwNoOpenGl("using the context");
    m_renderer = std::make_unique<Renderer>();
}

OffscreenSurface::~OffscreenSurface()
{
    // The renderer deletes its objects from whichever context is current.
    m_context->makeCurrent();
}

QImage OffscreenSurface::capture(const DrawList& list, float scale)
{
    if (!m_context->makeCurrent())
        throwNoOpenGl("using the context");
    const QSize pixels = pixelSizeOf(list.screenSize, scale);

    const GlRenderbuffer colors;
    glBindRenderbuffer(GL_RENDERBUFFER, colors.name());
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, pixels.width(), pixels.height());
    const GlFramebuffer framebuffer;
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.name());
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, colors.name());
    QImage image(pixels, QImage::Format_RGBX8888);
    if (image.isNull() || glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        throw RenderError(fmt::format("there is not enough memory for a picture of {} by {} pixels",
                                      pixels.width(), pixels.height()));

    m_statistics = m_renderer->render(list, pixels, scale);
    glReadPixels(0, 0, pixels.width(), pixels.height(), GL_RGBA, GL_UNSIGNED_BYTE, image.bits());
    return std::move(image).mirrored();
}

} // namespace tidepool
