// Comes first in every vertex shader. Pixels here are physical ones, from the upper left corner.

uniform vec2 framebufferSize;
// Physical pixels to a logical one.
uniform float displayScale;

vec4 clipPosition(vec2 pixel)
{
    return vec4((pixel / framebufferSize * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}

vec4 premultiplied(vec4 color)
{
    return vec4(color.rgb * color.a, color.a);
}
