#include "tests/core/lang/compiled.h"
#include "tests/support/test.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>
#include <xxhash.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

namespace tidepool {
namespace {

/// glm lays matrices out as Tide does.
template <class Floats>
bool isNear(std::string_view type, std::string_view expression, const Floats& expected)
{
    constexpr std::size_t laneSize = sizeof(float);
    using Lanes = std::array<float, sizeof(Floats) / laneSize>;
    const auto actual = constantOf(type, expression).view().as<Lanes>();
    const auto wanted = std::bit_cast<Lanes>(expected);
    return std::ranges::equal(actual, wanted, [](float a, float b) { return std::abs(a - b) < 1e-4F; });
}

/// Through their matrices, since `q` and `-q` are one rotation.
bool isRotation(std::string_view expression, const glm::quat& expected)
{
    return isNear("float3x3", fmt::format("float3x3({})", expression), glm::mat3_cast(expected));
}

template <class Bytes>
bool isHashOf(std::string_view argument, const Bytes& bytes)
{
    const Value hash = constantOf("int", fmt::format("Math.Hash({})", argument));
    return hash.view().as<std::uint32_t>() == (XXH32(&bytes, sizeof bytes, 0) & 0x7FFFFFFF);
}

glm::quat euler(float x, float y, float z)
{
    return glm::angleAxis(y, glm::vec3(0, 1, 0)) * glm::angleAxis(x, glm::vec3(1, 0, 0)) *
           glm::angleAxis(z, glm::vec3(0, 0, 1));
}

} // namespace

/// Holds the prelude's Math against libraries that do the same.
class PreludeTest : public QObject {
    Q_OBJECT

private slots:
    void allOfItChecks() { QVERIFY(compiledGame("scene Main { }", {.checksWholePrelude = true})); }

    void hashIsXxHash()
    {
        QVERIFY(isHashOf("-5", -5));
        QVERIFY(isHashOf("-9000000000", std::int64_t{-9000000000}));
        QVERIFY(isHashOf("int2(1, -2)", std::array{1, -2}));
        QVERIFY(isHashOf("int3(1, -2, 3)", std::array{1, -2, 3}));
        QVERIFY(isHashOf("int4(1, -2, 3, -4)", std::array{1, -2, 3, -4}));
        QVERIFY(isHashOf("float2(0.5, -2)", std::array{0.5F, -2.0F}));
    }

    void rotationsAgreeWithGlm()
    {
        const glm::quat a = euler(0.3F, -1.1F, 2);
        const glm::quat b = euler(2.5F, 3, -0.4F);
        const std::string both = "quaternion.Euler(0.3, -1.1, 2), quaternion.Euler(2.5, 3, -0.4)";
        QVERIFY(isRotation("Math.Mul(" + both + ")", a * b));
        QVERIFY(isRotation("Math.Slerp(" + both + ", 0.3)", glm::slerp(a, b, 0.3F)));
        QVERIFY(isRotation("Math.Nlerp(" + both + ", 0.5)", glm::slerp(a, b, 0.5F)));
        QVERIFY(isNear("float", "Math.Angle(" + both + ")", 2 * std::acos(std::abs(glm::dot(a, b)))));
        QVERIFY(isRotation("Math.Inverse(quaternion.Euler(0.3, -1.1, 2))", glm::inverse(a)));

        const glm::vec3 from = glm::normalize(glm::vec3(1, 2, 3));
        const glm::vec3 to = glm::normalize(glm::vec3(-4, 0, 1));
        QVERIFY(
            isRotation("quaternion.FromToRotation(float3(1, 2, 3), float3(-4, 0, 1))", glm::quat(from, to)));
        QVERIFY(isRotation("quaternion.LookRotation(float3(1, 2, 3), float3(-4, 0, 1))",
                           glm::quatLookAtLH(from, to)));
    }

    void aMatrixGivesBackItsRotation()
    {
        // Each makes another component the largest.
        for (const glm::vec3 angles : {glm::vec3(0.1, 0.2, 0.3), glm::vec3(3, 0.2, 0.3),
                                       glm::vec3(0.1, 3, 0.3), glm::vec3(0.1, 0.2, 3)}) {
            const std::string rotation =
                fmt::format("quaternion.Euler({}, {}, {})", angles.x, angles.y, angles.z);
            QVERIFY(
                isRotation("quaternion(float3x3(" + rotation + "))", euler(angles.x, angles.y, angles.z)));
        }
    }

    void matricesAgreeWithGlm()
    {
        const glm::mat4 m(2, 1, 0, 3, -1, 4, 2, 0, 0.5, 1, 3, -2, 1, 0, 1, 5);
        const std::string m4 = "Math.Transpose(float4x4(2, 1, 0, 3, -1, 4, 2, 0, 0.5, 1, 3, -2, 1, 0, 1, 5))";
        const std::string m3 = "Math.Transpose(float3x3(2, 1, 0, -1, 4, 2, 0.5, 1, 3))";
        const std::string m2 = "Math.Transpose(float2x2(2, 1, -1, 4))";
        QVERIFY(isNear("float4x4", "Math.Inverse(" + m4 + ")", glm::inverse(m)));
        QVERIFY(isNear("float3x3", "Math.Inverse(" + m3 + ")", glm::inverse(glm::mat3(m))));
        QVERIFY(isNear("float2x2", "Math.Inverse(" + m2 + ")", glm::inverse(glm::mat2(m))));
        QVERIFY(isNear("float", "Math.Determinant(" + m4 + ")", glm::determinant(m)));

        const glm::mat4 trs =
            glm::scale(glm::translate(glm::mat4(1), {1, 2, 3}) * glm::mat4_cast(euler(1, 2, 3)), {4, 5, 6});
        QVERIFY(isNear("float4x4",
                       "Math.Mul(" + m4 +
                           ", float4x4.TRS(float3(1, 2, 3), quaternion.Euler(1, 2, 3), float3(4, 5, 6)))",
                       m * trs));
        QVERIFY(isNear("float4x4", "float4x4.PerspectiveFov(1, 1.5, 0.5, 20)",
                       glm::perspective(1.0F, 1.5F, 0.5F, 20.0F)));
        QVERIFY(isNear("float4x4", "float4x4.Ortho(8, 6, 1, 9)",
                       glm::ortho(-4.0F, 4.0F, -3.0F, 3.0F, 1.0F, 9.0F)));
    }
};

TIDEPOOL_TEST(PreludeTest)

} // namespace tidepool

#include "prelude_test.moc"
