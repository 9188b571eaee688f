// One quad for each ShapeCommand, just large enough for its edge and glow.
// DETAIL is the ShapeDetail that the fragment shader is built for.

layout(location = 0) in vec4 centerAndHalfSize;
layout(location = 1) in vec2 axis;
layout(location = 2) in vec3 radiusSoftOutline;
layout(location = 3) in vec4 topColor;
layout(location = 4) in vec4 bottomColor;
layout(location = 5) in vec4 outlineColor;
layout(location = 6) in float kind;

// In the order of ShapeKind.
const float BOX = 0.0, ELLIPSE = 1.0, ARC = 2.0, PIXEL_BOX = 3.0, PIXEL_LINE = 4.0;

// From the centre, along the shape's own axes.
out vec2 place;
// Half the width, half the height, and the corners' radius.
flat out vec3 extent;
#if DETAIL == FLAT
flat out vec4 fill;
#else
flat out vec4 topFill;
flat out vec4 bottomFill;
flat out vec4 border;
// The softness, the border's width, and 1 unless the shape is hollow.
flat out vec3 edge;
#endif
#if DETAIL == CURVED
flat out float isOval;
// The directions of an arc's middle and, relative to that, of its end. Zero for other shapes.
flat out vec4 slice;
#endif

// Rounds an upright box to pixels. The odd threshold keeps it clear of the halves and thirds that
// games lay tiles on, and the slack turns a rounding error between two tiles into an overlap.
void snap(inout vec2 center, inout vec2 halfSize)
{
    const float threshold = 0.487, slack = 0.0005;
    vec2 low = floor(center - halfSize + (threshold - slack));
    vec2 high = floor(center + halfSize + (threshold + slack));
    center = (low + high) / 2.0;
    halfSize = (high - low) / 2.0;
}

// A hard line is a parallelogram that covers the same number of pixels in each column, or each row.
vec2 pixelLineCorner(vec2 center, float halfLength, vec2 corner, float width)
{
    vec2 across = abs(axis.x) >= abs(axis.y) ? vec2(0.0, 1.0) : vec2(1.0, 0.0);
    return center + axis * halfLength * corner.x + across * (width / 2.0 * corner.y + 0.013);
}

void main()
{
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    vec2 center = centerAndHalfSize.xy * displayScale;
    vec2 halfSize = centerAndHalfSize.zw * displayScale;
    float radius = radiusSoftOutline.x * displayScale;
    float soft = kind == ARC ? 0.0 : radiusSoftOutline.y * displayScale;
    float outline = radiusSoftOutline.z * displayScale;
    float hairline = max(floor(displayScale + 0.5), 1.0);

    if (kind == PIXEL_BOX) {
        snap(center, halfSize);
        outline *= hairline / displayScale;
    }
    // A border that meets itself would leave a faint line down the middle.
    if (outline > 0.0 && outline >= min(halfSize.x, halfSize.y))
        outline += 1.0;

    // What is thinner than a pixel is painted a pixel wide and fainter, so that it does not flicker.
    vec2 widened = max(halfSize, 0.5);
    float strength = soft > 0.0 ? 1.0 : halfSize.x / widened.x * halfSize.y / widened.y;
    halfSize = widened;

    // Keeps the corners of a huge shape near the screen, where `place` has precision to spare.
    mat2 frame = mat2(axis, -axis.y, axis.x);
    vec2 screenCenter = (framebufferSize / 2.0 - center) * frame;
    float screenReach = length(framebufferSize) / 2.0 + 1.0;
    vec2 reach = halfSize + max(soft, 0.5);
    place = clamp(corner * reach, screenCenter - screenReach, screenCenter + screenReach);
    vec2 pixel = center + frame * place;
    extent = vec3(halfSize, radius);

    if (kind == PIXEL_LINE) {
        pixel = pixelLineCorner(center, centerAndHalfSize.z * displayScale, corner, hairline);
        place = vec2(0.0);
        strength = 1.0;
    }
    gl_Position = clipPosition(pixel);

#if DETAIL == FLAT
    fill = premultiplied(topColor) * strength;
#else
    topFill = premultiplied(topColor) * strength;
    bottomFill = premultiplied(bottomColor) * strength;
    border = premultiplied(outlineColor) * strength;
    edge = vec3(soft, outline, outline > 0.0 && topColor.a + bottomColor.a == 0.0 ? 0.0 : 1.0);
#endif
#if DETAIL == CURVED
    isOval = float(kind == ELLIPSE || kind == ARC);
    vec2 angles = radiusSoftOutline.yx;
    slice = kind == ARC ? vec4(cos(angles), sin(angles)).xzyw : vec4(0.0);
#endif
}
