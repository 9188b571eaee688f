#pragma once

// The core profile's functions, linked directly: there is no loader to set up.
#ifndef GL_GLEXT_PROTOTYPES
#define GL_GLEXT_PROTOTYPES
#endif
#include <GL/glcorearb.h>

#include <cstddef>
#include <initializer_list>
#include <span>

namespace tidepool {

/// Owns one OpenGL object, of the kind that the two functions make and delete.
template <void (*generate)(GLsizei, GLuint*), void (*destroy)(GLsizei, const GLuint*)>
class GlObject {
public:
    GlObject() { generate(1, &m_name); }
    GlObject(const GlObject&) = delete;
    GlObject& operator=(const GlObject&) = delete;
    ~GlObject() { destroy(1, &m_name); }

    GLuint name() const { return m_name; }

private:
    GLuint m_name = 0;
};

using GlBuffer = GlObject<glGenBuffers, glDeleteBuffers>;
using GlFramebuffer = GlObject<glGenFramebuffers, glDeleteFramebuffers>;
using GlRenderbuffer = GlObject<glGenRenderbuffers, glDeleteRenderbuffers>;
using GlTexture = GlObject<glGenTextures, glDeleteTextures>;
using GlVertexArray = GlObject<glGenVertexArrays, glDeleteVertexArrays>;

/// Binds the buffer and gives it fresh storage, so that the upload waits for no earlier draw call.
template <class Element>
void uploadBuffer(GLenum target, const GlBuffer& buffer, std::span<const Element> elements)
{
    glBindBuffer(target, buffer.name());
    glBufferData(target, static_cast<GLsizeiptr>(elements.size_bytes()), elements.data(), GL_STREAM_DRAW);
}

/// OpenGL takes an offset into the bound buffer as if it were an address.
inline const void* bufferOffset(std::size_t bytes)
{
    return reinterpret_cast<const void*>(bytes); // NOLINT(performance-no-int-to-ptr)
}

/// A part of a vertex, which shaders see as floats.
struct VertexAttribute {
    std::size_t offset;
    GLint count;
    GLenum type = GL_FLOAT;
    /// Maps bytes to the range from 0 to 1.
    bool isNormalized = false;
};

/// Feeds the attributes, numbered in order, from `buffer`. With a divisor of 1 they are per instance.
void describeVertices(const GlVertexArray& array, const GlBuffer& buffer, GLsizei stride, GLuint divisor,
                      std::initializer_list<VertexAttribute> attributes);

/// For the bound texture.
void setSampling(GLint filter, GLint wrap);

} // namespace tidepool
