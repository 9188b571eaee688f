#pragma once

#include "renderer/painting/gl/gl.h"
#include "renderer/painting/gl/paint_pass.h"

#include <string>

namespace tidepool {

/// Two shaders from assets/shaders. They are compiled on first use, since a game may never need them.
class ShaderProgram {
public:
    /// `definitions` go before the text of both.
    ShaderProgram(std::string vertexFile, std::string fragmentFile, std::string definitions = {});
    ShaderProgram(const ShaderProgram&) = delete;
    ShaderProgram& operator=(const ShaderProgram&) = delete;
    ~ShaderProgram();

    /// Binds it, with the uniforms that all shaders share. Throws RenderError if the driver refuses it.
    void use(const PaintPass& pass);

private:
    void build();

    std::string m_vertexFile;
    std::string m_fragmentFile;
    std::string m_definitions;

    GLuint m_program = 0;
    GLint m_framebufferSize = -1;
    GLint m_displayScale = -1;
    GLint m_replaces = -1;
};

} // namespace tidepool
