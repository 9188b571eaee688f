// Sprites, meshes and glyphs: lists of ScreenVertex.

layout(location = 0) in vec2 position;
layout(location = 1) in vec2 vertexUv;
layout(location = 2) in vec4 vertexColor;

out vec2 uv;
out vec4 color;

void main()
{
    uv = vertexUv;
    color = premultiplied(vertexColor);
    gl_Position = clipPosition(position * displayScale);
}
