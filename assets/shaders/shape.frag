// Paints a shape by each pixel's distance from its edge, which is negative inside.

in vec2 place;
flat in vec3 extent;

float coverageAt(float gap)
{
    return clamp(0.5 - gap, 0.0, 1.0);
}

float boxDistance()
{
    vec2 beyond = abs(place) - extent.xy + extent.z;
    return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - extent.z;
}

#if DETAIL == FLAT

flat in vec4 fill;

void main()
{
    float coverage = coverageAt(boxDistance());
    paint(fill * coverage, coverage);
}

#else

flat in vec4 topFill;
flat in vec4 bottomFill;
flat in vec4 border;
flat in vec3 edge;

#if DETAIL == CURVED

flat in float isOval;
flat in vec4 slice;

// Homes in on the nearest point by following the circle that fits the ellipse at the last guess.
float ellipseDistance()
{
    vec2 radii = extent.xy;
    vec2 point = abs(place);
    vec2 evolute = (radii.x * radii.x - radii.y * radii.y) * vec2(1.0, -1.0) / radii;
    vec2 guess = vec2(0.70710678);
    for (int i = 0; i < 3; ++i) {
        vec2 pivot = evolute * guess * guess * guess;
        vec2 outwards = normalize(point - pivot + 1e-4);
        guess = normalize(clamp((pivot + outwards * length(radii * guess - pivot)) / radii, 1e-6, 1.0));
    }
    float gap = length(point - radii * guess);
    return length(point / radii) < 1.0 ? -gap : gap;
}

// From the straight ends of an arc.
float sliceDistance()
{
    vec2 circular = place / extent.xy * min(extent.x, extent.y);
    vec2 point = vec2(dot(circular, slice.xy), abs(dot(circular, vec2(-slice.y, slice.x))));
    float gap = length(point - slice.zw * max(dot(point, slice.zw), 0.0));
    return point.y * slice.z > point.x * slice.w ? gap : -gap;
}

#endif

void main()
{
    float gap = boxDistance();
    float kept = 1.0;
#if DETAIL == CURVED
    if (isOval > 0.0)
        gap = ellipseDistance();
    if (slice != vec4(0.0))
        kept = coverageAt(sliceDistance());
#endif

    float soft = edge.x;
    float solid = coverageAt(gap);
    float ring = solid - coverageAt(gap + edge.y);
    float fade = soft == 0.0 ? 1.0 : clamp(1.0 - gap / soft, 0.0, 1.0);
    fade *= fade;
    float filled = (soft > 0.0 ? max(solid, fade) : solid * fade) * edge.z;

    vec4 fill = mix(topFill, bottomFill, clamp(place.y / extent.y * 0.5 + 0.5, 0.0, 1.0));
    float shown = max(filled - ring * border.a * (soft < 0.0 ? fade : 1.0), 0.0);
    paint((border * ring + fill * shown) * kept, max(filled, ring) * kept);
}

#endif
