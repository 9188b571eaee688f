#include "tests/core/jit/expression_generator.h"

#include <fmt/core.h>

#include <map>

namespace tidepool {
namespace {

using Grammar = std::map<std::string, std::vector<std::string>>;

const Grammar literals{
    {"bool", {"true", "false"}},
    {"int", {"0", "1", "-1", "2", "7", "-13", "31", "32", "255", "65537", "2147483647", "0x80000000"}},
    {"long", {"0L", "-1L", "3L", "64L", "5000000000", "9223372036854775807", "0x8000000000000000"}},
    {"float",
     {"0.0", "-0.0", "1.0", "-1.0", "0.5", "1.5", "2.5", "-0.1", "0.3", "3.14159", "-77.7", "1e-40",
      "2147483648.0", "-1e20", "3e38", "(1.0 / 0.0)", "(0.0 / 0.0)"}},
};

/// `@type@` stands for any expression of that type.
const Grammar forms{
    {"bool",
     {"!@bool@", "@bool@ && @bool@", "@bool@ || @bool@", "@bool@ != @bool@", "@int@ < @int@",
      "@long@ >= @long@", "@float@ <= @float@", "@float@ > @int@", "@float@ != @float@",
      "@float3@ == @float3@", "@int2@ != @int2@"}},
    {"int",
     {"@int@ + @int@",
      "@int@ - @int@",
      "@int@ * @int@",
      "@int@ / @int@",
      "@int@ % @int@",
      "-@int@",
      "~@int@",
      "@int@ << @int@",
      "@int@ >> @int@",
      "@int@ & @int@",
      "@int@ | @int@",
      "@int@ ^ @int@",
      "int(@float@)",
      "int(@long@)",
      "int(byte(@float@))",
      "@int2@.y",
      "Math.Abs(@int@)",
      "Math.Sign(@int@)",
      "Math.Hash(@int2@)",
      "Math.Clamp(@int@, @int@, @int@)",
      "Math.AsInt(@float@)",
      "@bool@ ? @int@ : @int@"}},
    {"long",
     {"@long@ + @int@", "@long@ * @long@", "@long@ / @long@", "@long@ % @long@", "@long@ << @int@",
      "@long@ >> @int@", "-@long@", "long(@float@)", "Math.Min(@long@, @long@)"}},
    {"float",
     {"@float@ + @float@",
      "@float@ - @int@",
      "@float@ * @float@",
      "@float@ / @float@",
      "-@float@",
      "float(@long@)",
      "@float@ * @float@ + @float@",
      "@bool@ ? @int@ : @float@",
      "@float3@.z",
      "Math.Abs(@float@)",
      "Math.Floor(@float@)",
      "Math.Ceil(@float@)",
      "Math.Round(@float@)",
      "Math.Trunc(@float@)",
      "Math.Sqrt(@float@)",
      "Math.Sin(@float@)",
      "Math.Cos(@float@)",
      "Math.Tan(@float@)",
      "Math.Asin(@float@)",
      "Math.Acos(@float@)",
      "Math.Atan(@float@)",
      "Math.Atan2(@float@, @float@)",
      "Math.Exp(@float@)",
      "Math.Exp2(@float@)",
      "Math.Log(@float@)",
      "Math.Log2(@float@)",
      "Math.Log10(@float@)",
      "Math.Pow(@float@, @float@)",
      "Math.Min(@float@, @float@)",
      "Math.Max(@float@, @float@)",
      "Math.SmoothStep(@float@, @float@, @float@)",
      "Math.Dot(@float3@, @float3@)",
      "Math.Length(@float3@)"}},
    {"int2",
     {"int2(@int@, @int@)", "@int2@ % @int@", "@int@ / @int2@", "int2(@float3@.zx)",
      "Math.Max(@int2@, @int@)"}},
    {"float3",
     {"float3(@float@, @float@, @float@)", "float3(@int2@, @float@)", "@float3@ * @float@",
      "@float@ - @float3@", "@float3@.yzy", "Math.Cross(@float3@, @float3@)", "Math.Normalize(@float3@)",
      "Math.Frac(@float3@)", "Math.Lerp(@float3@, @float3@, @float@)",
      "Math.Rotate(quaternion.Euler(@float3@), @float3@)"}},
};

} // namespace

std::vector<std::string> ExpressionGenerator::types()
{
    std::vector<std::string> names;
    for (const auto& entry : forms)
        names.push_back(entry.first);
    return names;
}

ExpressionGenerator::Expression ExpressionGenerator::make(const std::string& type, int depth)
{
    if (depth <= 0 && literals.contains(type))
        return makeLeaf(type);

    // A vector's first form is its constructor, which needs only scalars.
    std::string_view form = depth <= 0 ? forms.at(type).front() : pick(forms.at(type));
    Expression result{"(", "("};
    for (bool isHole = false; !form.empty(); isHole = !isHole) {
        const std::string piece(form.substr(0, form.find('@')));
        form.remove_prefix(std::min(piece.size() + 1, form.size()));
        const Expression part = isHole ? make(piece, depth - 1) : Expression{piece, piece};
        result.constant += part.constant;
        result.computed += part.computed;
    }
    return {result.constant + ")", result.computed + ")"};
}

const std::string& ExpressionGenerator::pick(const std::vector<std::string>& choices)
{
    return choices[m_random() % choices.size()];
}

ExpressionGenerator::Expression ExpressionGenerator::makeLeaf(const std::string& type)
{
    const std::string literal = "(" + pick(literals.at(type)) + ")";
    if (m_random() % 4 == 0)
        return {literal, literal}; // So that the optimiser has something to fold.
    m_fields += fmt::format("{} f{} = {};\n", type, m_fieldCount, literal);
    return {literal, fmt::format("given.f{}", m_fieldCount++)};
}

} // namespace tidepool
