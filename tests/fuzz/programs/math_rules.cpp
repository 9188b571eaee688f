#include "tests/fuzz/programs/grammar.h"

namespace tidepool::generator {
namespace {

void addComponentwiseFunctions(Rules& rules)
{
    rules.add({"int", "long", "float", "int2", "float2", "float3"}, 2, Fit::Flat,
              {"Math.`Abs Sign`(`%T`)", "Math.`Min Max`(`%T`, `%T`)", "Math.Clamp(`%T`, `%T`, `%T`)"});
    rules.add({"float", "float2", "float4"}, 3, Fit::Flat,
              {"Math.`Floor Ceil Trunc Round Frac Saturate`(`%T`)", "Math.`Sin Cos Atan`(`%T`)"});
    rules.add({"float", "float2"}, 1, Fit::Flat,
              {"Math.`Sqrt Rsqrt Log Log2 Log10`(Math.Abs(`%T`))",
               "Math.`Sqrt Exp Exp2 Log Tan Asin Acos`(`%T`)", "Math.`Pow Atan2`(`%T`, `%T`)",
               "Math.`Step DeltaAngle`(`%T`, `%T`)", "Math.`Lerp Unlerp SmoothStep`(`%T`, `%T`, `%T`)",
               "Math.`Radians WrapAngle EaseInOut EaseOutBack`(`%T`)"});
    rules.add({"float"}, 1, Fit::Flat,
              {"Math.AsFloat(`int`)", "Math.MoveTowards(`float`, `float`, `float`)"});
    rules.add({"int"}, 2, Fit::Flat, {"Math.AsInt(`float`)", "Math.Hash(`int`)"});
}

void addGeometry(Rules& rules)
{
    for (const std::string type : {"float2", "float3"}) {
        rules.add({"float"}, 1, Fit::Flat,
                  {replaced("Math.`Length LengthSq Csum Cmin Cmax`(`%T`)", "%T", type),
                   replaced("Math.`Dot Distance`(`%T`, `%T`)", "%T", type)});
    }
    rules.add({"float2", "float3", "float4"}, 1, Fit::Flat,
              {"Math.`Normalize NormalizeSafe`(`%T`)", "Math.Reflect(`%T`, `%T`)"});
    rules.add({"float3"}, 1, Fit::Flat,
              {"Math.Cross(`float3`, `float3`)", "Math.Rotate(`quaternion`, `float3`)",
               "float3(`float2`, `float`)"});
    rules.add({"float2"}, 1, Fit::Flat,
              {"Math.Mul(Math.`Inverse Transpose`(float2x2(`float2`, `float2`)), `float2`)"});
    rules.add({"float"}, 1, Fit::Heavy, {"Math.`Perlin Simplex`(`float2`, `int`)"});
}

void addRotationsAndColors(Grammar& grammar)
{
    addType(grammar, "quaternion", Fit::Flat, {"Math.Hash(`^`.value)", {{".value", "float4", Access::Lend}}},
            {"quaternion.identity", "quaternion(`float`, `float`, 0.5, 1)"});
    grammar.rules.add({"quaternion"}, 2, Fit::Flat,
                      {"Math.Mul(`%T`, `%T`)", "Math.`Conjugate NormalizeSafe`(`%T`)",
                       "quaternion.AxisAngle(`float3`, `float`)"});
    grammar.rules.add({"quaternion"}, 1, Fit::Heavy, {"Math.`Slerp Nlerp`(`%T`, `%T`, `float`)"});

    addType(grammar, "Color", Fit::Flat,
            {"Math.AsInt(`^`.r + `^`.a)", {{".g", "float", Access::Lend}, {".a", "float", Access::Lend}}},
            {"Color.yellow", "Color(`float`, `float`, `float`)"});
    grammar.rules.add({"Color"}, 4, Fit::Flat, {"(`Color` `+ - *` `Color`)", "(`Color` `* /` `float`)"});
}

} // namespace

void addMathFunctions(Grammar& grammar)
{
    addComponentwiseFunctions(grammar.rules);
    addGeometry(grammar.rules);
    addRotationsAndColors(grammar);
}

} // namespace tidepool::generator
