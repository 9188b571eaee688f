#include "renderer/painting/gl/shader_program.h"

#include "core/base/embedded_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cassert>

namespace tidepool {

std::span<const EmbeddedFile> shaderFiles();

namespace {

std::string_view shaderText(std::string_view path)
{
    const auto files = shaderFiles();
    const auto found = std::ranges::find(files, path, &EmbeddedFile::path);
    assert(found != files.end());
    return found->contents;
}

/// Returns what the compiler had to say.
std::string attachShader(GLuint program, GLenum stage, const std::string& text)
{
    const GLuint shader = glCreateShader(stage);
    const char* characters = text.c_str();
    glShaderSource(shader, 1, &characters, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);

    std::array<char, 1024> log{};
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    glDeleteShader(shader);
    return log.data();
}

} // namespace

ShaderProgram::ShaderProgram(std::string vertexFile, std::string fragmentFile, std::string definitions)
    : m_vertexFile(std::move(vertexFile)),
      m_fragmentFile(std::move(fragmentFile)),
      m_definitions(std::move(definitions))
{}

ShaderProgram::~ShaderProgram()
{
    glDeleteProgram(m_program);
}

void ShaderProgram::build()
{
    const auto textOf = [&](std::string_view common, std::string_view file) {
        return fmt::format("#version 330 core\n{}\n{}\n#line 1\n{}", m_definitions, shaderText(common),
                           shaderText(file));
    };
    const GLuint program = glCreateProgram();
    std::string log = attachShader(program, GL_VERTEX_SHADER, textOf("screen.glsl", m_vertexFile));
    log += attachShader(program, GL_FRAGMENT_SHADER, textOf("blend.glsl", m_fragmentFile));
    glLinkProgram(program);

    GLint isLinked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &isLinked);
    if (isLinked == GL_FALSE) {
        std::array<char, 1024> linkLog{};
        glGetProgramInfoLog(program, linkLog.size(), nullptr, linkLog.data());
        glDeleteProgram(program);
        throw RenderError(fmt::format("the OpenGL driver refused the shaders {} and {}: {}{}", m_vertexFile,
                                      m_fragmentFile, log, linkLog.data()));
    }
    m_program = program;
    m_framebufferSize = glGetUniformLocation(program, "framebufferSize");
    m_displayScale = glGetUniformLocation(program, "displayScale");
    m_replaces = glGetUniformLocation(program, "replaces");
}

void ShaderProgram::use(const PaintPass& pass)
{
    if (m_program == 0)
        build();
    glUseProgram(m_program);
    glUniform2f(m_framebufferSize, pass.framebufferSize.x, pass.framebufferSize.y);
    glUniform1f(m_displayScale, pass.scale);
    glUniform1f(m_replaces, pass.blend == BlendMode::Replace ? 1 : 0);
}

} // namespace tidepool
