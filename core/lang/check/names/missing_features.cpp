#include "core/lang/check/names/missing_features.h"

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
    MissingFeature{"a task", "", " Wait "},
    MissingFeature{"sound", "", " Audio Clip Sound Samples "},
    MissingFeature{"parenting", "", " Transform "},
    MissingFeature{"parenting", "Entity", " SetParent "},
    MissingFeature{"parenting", "LocalEntity", " SetParent "},
    MissingFeature{"parenting", "World", " Parent LocalToWorld "},
    MissingFeature{"editing a component in place", "World", " Edit "},
    MissingFeature{"a matrix of doubles", "", " double2x2 double3x3 double4x4 "},
    MissingFeature{"3D drawing", "", " Mesh Vertex3 Cubemap Depth Cull Instance "},
    MissingFeature{
        "3D drawing", "Draw",
        " Cube Sphere Cylinder Plane Instanced ClearDepth Depth SetDepth Cull SetCull ScreenRayOrigin"
        " ScreenRayDirection WorldToClip CameraTransform CameraProjection "},
    MissingFeature{"the stencil", "", " StencilTest StencilOp "},
    MissingFeature{"the stencil", "Draw", " Stencil SetStencil "},
    MissingFeature{"a render target", "", " RenderTarget "},
    MissingFeature{"a render target", "Draw", " Blit window "},
    MissingFeature{"a render target", "GUI", " Target "},
    MissingFeature{"a scroll view", "GUI", " Scroll "},
    MissingFeature{"a scroll view", "GUILayout", " Scroll "},
    MissingFeature{"GUI animation", "GUI", " Animate Tween "},
    MissingFeature{"claiming a device", "GUI", " ClaimPointer ClaimKeyboard ShowKeyboard "},
    MissingFeature{"locking the cursor", "", " Cursor "},
    MissingFeature{"the clipboard", "", " Clipboard "},
    MissingFeature{"the particle package", "", " Particles "},
    MissingFeature{"state visibility", "", " Audience Visibility VisibilityGroup Shown Hidden "},
    MissingFeature{"networking", "", " ViewTime "},
    MissingFeature{"networking", "Session", " Open Close Join Connect Kick KickAll "},
};

} // namespace

bool reportMissingFeature(Context& context, std::string_view owner, const syntax::Name& name)
{
    const std::string word = ' ' + name.text + ' ';
    for (const MissingFeature& missing : missingFeatures) {
        if (missing.owner == owner && missing.names.find(word) != std::string_view::npos) {
            context.reportUnsupported(name.range, fmt::format("{} ('{}')", missing.feature, name.text));
            return true;
        }
    }
    return false;
}

} // namespace tidepool::checker
