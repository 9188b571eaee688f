// Comes first in every fragment shader.

// 1 for the blend mode Replace, else 0.
uniform float replaces;

out vec4 result;

// `color` is premultiplied, and already scaled by the part of the pixel that is covered.
// To replace is to hide that part of what lies below, however faint the colour.
void paint(vec4 color, float coverage)
{
    result = vec4(color.rgb, mix(color.a, coverage, replaces));
}
