#include "renderer/painting/gl/gl.h"

namespace tidepool {

void describeVertices(const GlVertexArray& array, const GlBuffer& buffer, GLsizei stride, GLuint divisor,
                      std::initializer_list<VertexAttribute> attributes)
{
    glBindVertexArray(array.name());
    glBindBuffer(GL_ARRAY_BUFFER, buffer.name());
    GLuint location = 0;
    for (const VertexAttribute& attribute : attributes) {
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location, attribute.count, attribute.type, attribute.isNormalized, stride,
                              bufferOffset(attribute.offset));
        glVertexAttribDivisor(location, divisor);
        ++location;
    }
}

void setSampling(GLint filter, GLint wrap)
{
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
}

} // namespace tidepool
