#include "core/lang/check/names/missing_features.h"

#include "core/lang/check/problems/declaration_problems.h"

#include <array>

namespace tidepool::checker {
namespace {

struct MissingFeature {
    std::string_view feature;
    std::string_view owner;
    /// With a space before and after each.
    std::string_view names;
};

constexpr std::array missingFeatures{
    MissingFeature{"a function value", "", " Func Gradient "},
    MissingFeature{"an audio effect", "", " Samples "},
    MissingFeature{"an audio effect", "Sound", " effect "},
    MissingFeature{"an audio bus", "Sound", " bus "},
    MissingFeature{"an audio bus", "Audio", " SetVolume "},
    MissingFeature{"a matrix of doubles", "", " double2x2 double3x3 double4x4 "},
    MissingFeature{"3D drawing", "", " Mesh Vertex3 Cubemap Depth Cull Instance "},
    MissingFeature{
        "3D drawing", "Draw",
        " Cube Sphere Cylinder Plane Instanced ClearDepth Depth SetDepth Cull SetCull ScreenRayOrigin"
        " ScreenRayDirection WorldToClip CameraTransform CameraProjection "},
    MissingFeature{"a shader", "", " Pixel "},
    MissingFeature{"a shader", "Texture", " Sample "},
    MissingFeature{"a mipmap filter", "Filter", " Trilinear Anisotropic "},
    MissingFeature{"decoding a file at run time", "Font", " Decode "},
    MissingFeature{"decoding a file at run time", "Grid2", " Decode "},
    MissingFeature{"the stencil", "", " StencilTest StencilOp "},
    MissingFeature{"the stencil", "Draw", " Stencil SetStencil "},
    MissingFeature{"a render target", "", " RenderTarget "},
    MissingFeature{"a render target", "Draw", " Blit window "},
    MissingFeature{"a render target", "GUI", " Target "},
    MissingFeature{"the particle package", "", " Particles "},
    MissingFeature{"state visibility", "", " Audience Visibility VisibilityGroup Shown Hidden "},
    MissingFeature{"networking", "", " ViewTime "},
    MissingFeature{"networking", "Session", " Open Close Join Connect Kick KickAll "},
};

const MissingFeature* findMissingFeature(std::string_view owner, std::string_view name)
{
    const std::string word = fmt::format(" {} ", name);
    for (const MissingFeature& missing : missingFeatures) {
        if (missing.owner == owner && missing.names.find(word) != std::string_view::npos)
            return &missing;
    }
    return nullptr;
}

/// An overload that we lack of a function that we have, known by the type of one argument.
struct MissingOverload {
    std::string_view feature;
    /// With a space before and after each.
    std::string_view functions;
    std::string_view argumentType;
    std::string_view hint = {};
};

constexpr std::array missingOverloads{
    MissingOverload{"3D drawing", " Draw.Camera Draw.SetCamera ", "quaternion"},
    MissingOverload{"3D drawing", " Draw.Camera Draw.SetCamera Draw.Transform Draw.SetTransform Draw.Mesh ",
                    "float4x4"},
    MissingOverload{"3D drawing", " Draw.WorldToScreen Draw.ScreenToWorld ", "float3",
                    "for the 2D camera, pass the point's '.xy'"},
    MissingOverload{"a radius for each corner", " Draw.Rect ", "float4"},
};

} // namespace

bool reportMissingOverload(Context& context, std::string_view function, const Type& argument,
                           SourceRange range)
{
    const std::string word = fmt::format(" {} ", function);
    for (const MissingOverload& missing : missingOverloads) {
        if (missing.argumentType == argument.name && missing.functions.find(word) != std::string_view::npos) {
            context
                .report(problem::notSupported, range,
                        fmt::format("{} ('{}' with a {})", missing.feature, function, argument.name))
                .hint = missing.hint;
            return true;
        }
    }
    return false;
}

bool isMissingFeature(std::string_view owner, std::string_view name)
{
    return findMissingFeature(owner, name) != nullptr;
}

bool reportMissingFeature(Context& context, std::string_view owner, const syntax::Name& name)
{
    const MissingFeature* missing = findMissingFeature(owner, name.text);
    if (missing)
        context.reportUnsupported(name.range, fmt::format("{} ('{}')", missing->feature, name.text));
    return missing != nullptr;
}

} // namespace tidepool::checker
