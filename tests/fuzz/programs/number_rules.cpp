#include "tests/fuzz/programs/grammar.h"

#include <fmt/core.h>

namespace tidepool::generator {
namespace {

void addScalarTypes(Grammar& grammar)
{
    addType(grammar, "bool", Fit::Flat, {"(`^` ? 1 : 0)"}, {"(`int` < `int`)", "(`float` > `float`)"});
    addType(grammar, "byte", Fit::Flat, {"int(`^`)"}, {"byte(`int`)", "byte(`0 1 127 128 255`)"});
    addType(grammar, "char", Fit::Flat, {"int(`^`)"}, {"char(`int` & 127)", "`'a' '0' 'é' '€' '\\0'`"});
    addType(grammar, "int", Fit::Flat, {"`^`"}, {"`0 1 2 3 5 7 31 32 33 255 256 1000 (-1) (-2) (-100)`"});
    addType(grammar, "long", Fit::Flat, {"Math.Hash(`^`)"}, {"long(`int`)", "`0L 1L (-1L) 63L 5000000000L`"});
    addType(grammar, "float", Fit::Flat, {"Math.AsInt(`^`)"},
            {"`0.0 1.0 0.5 2.0 0.1 2.5 100.0 (-1.0) (-0.3)`"});
    addType(grammar, "double", Fit::Flat, {"Math.Hash(long(`^` * 1e9d))"}, {"double(`float`)", "`0.1d 3d`"});
    grammar.flatTypes.insert(grammar.flatTypes.end(),
                             {"int", "int", "int", "float", "float", "float", "float"});
}

void addEdgeValues(Rules& rules)
{
    rules.addLeaves({"int"}, 1, {"`2147483647 0x80000000 0x80000001 16777217 65536 64 (-1) 4 9`"});
    rules.addLeaves({"long"}, 1, {"`9223372036854775807L (1L<<63) 2147483648L 9007199254740993L`"});
    rules.addLeaves({"float"}, 1, {"`1.5 3.0 7.25 (-2.5) 0.001 (-0.0) 2147483648.0 16777216.0 1e-40`"});
    rules.add({"float"}, 2, Fit::Flat,
              {"`3.4e38 (-3.4e38) 9.223372e18 1e-45 Math.AsFloat(0x7F800000) Math.AsFloat(0xFF800000) "
               "Math.AsFloat(0x7FC00000) Math.AsFloat(0xFF800001)`"});
    rules.addLeaves({"double"}, 1, {"`1e308d 5e-324d (-0.0d) 2147483647.5d 9223372036854775808d`"});
}

void addIntegerOperators(Rules& rules)
{
    rules.add({"int", "long"}, 14, Fit::Flat, {"(`%T` `+ - * + - * & | ^` `%T`)"});
    rules.add({"int", "long"}, 2, Fit::Flat,
              {"(`%T` `<< >>` `int`)", "(`%T` `/ %` `2 3 7 64 (-1) (-5)`)", "(`- ~` `%T`)"});
    rules.add({"int", "long"}, 2, Fit::Flat, {"(`%T` `/ %` `%T`)"});
    rules.add(
        {"int"}, 2, Fit::Flat,
        {"int(`float`)", "int(`float` * 100)", "int(`long`)", "int(`double`)", "(`byte` `+ - * &` `byte`)"});
    rules.add({"int"}, 1, Fit::Flat, {"(`char` - `byte`)", "(`&int``++ --`)", "(`++ --``&int`)"});
    rules.add({"long"}, 2, Fit::Flat, {"long(`float`)", "long(`double`)", "(`int` `+ *` `long`)"});
    rules.add({"byte", "char"}, 6, Fit::Flat, {"%T(`int`)"});
    rules.addChanges({"int", "long"}, 6, Fit::Flat, {"`^` `+= -= *= ^= |= &= += /= %=` `%T`;"});
    rules.addChanges({"int", "long"}, 1, Fit::Flat, {"`^``++ --`;", "`^` `<<= >>=` `int`;"});
}

void addFloatOperators(Rules& rules)
{
    rules.add({"float", "double"}, 24, Fit::Flat, {"(`%T` `+ - * + - * /` `%T`)"});
    rules.add(
        {"float", "double"}, 2, Fit::Flat,
        {"(- `%T`)", "(`%T` * `%T` + `%T`)", "%T(`int`)", "%T(`long`)", "(`byte` * `%T`)", "(`%T` + `int`)"});
    rules.add({"float"}, 2, Fit::Flat, {"float(`double`)"});
    rules.add({"double"}, 3, Fit::Flat, {"(`float` `+ * /` `double`)"});
    rules.addChanges({"float", "double"}, 6, Fit::Flat, {"`^` `+= -= += *= /=` `%T`;"});
}

void addConditions(Rules& rules)
{
    for (const std::string type : {"int", "float", "int", "float", "long", "double", "byte", "char"})
        rules.add({"bool"}, 3, Fit::Flat, {replaced("(`%T` `< <= > >= < > == !=` `%T`)", "%T", type)});
    rules.add({"bool"}, 4, Fit::Flat,
              {"(`bool` `&& ||` `bool`)", "(`bool` `&& || == !=` `bool`)", "(!`bool`)",
               "((`int` & `1 2 3`) == 0)", "(`int` % 3 != 1)"});
    rules.add({"bool"}, 1, Fit::Flat, {"(`float2` `== !=` `float2`)", "(`int3` `== !=` `int3`)"});
}

void addVector(Grammar& grammar, const std::string& scalar, int width)
{
    const std::string type = scalar + std::to_string(width);
    TypeShape shape{scalar == "double" ? "Math.Hash(long((`^`.x - `^`.y) * 1e9d))" : "Math.Hash(`^`)"};
    std::string parts;
    for (int part = 0; part < width; ++part) {
        shape.members.push_back({{'.', "xyzw"[part]}, scalar, Access::Lend});
        parts += fmt::format("{}`{}`", part == 0 ? "" : ", ", scalar);
    }
    addType(grammar, type, Fit::Flat, shape, {fmt::format("%T({})", parts)});

    Rules& rules = grammar.rules;
    rules.add({type}, 6, Fit::Flat,
              {"(`%T` `+ - * + - /` `%T`)", fmt::format("(`%T` `+ * /` `{}`)", scalar),
               fmt::format("%T({})", parts)});
    rules.add({type}, 1, Fit::Flat,
              {"(- `%T`)", fmt::format("%T(`{}`)", scalar),
               fmt::format("%T(`{}{}`)", scalar == "float" ? "int" : "float", width),
               fmt::format("`{}2`.{}", scalar, std::string("yxxy", width))});
    rules.add({scalar}, 1, Fit::Flat, {fmt::format("`{}`.`x y`", type)});
    rules.addChanges({type}, 4, Fit::Flat, {"`^` `+= -= *=` `%T`;"});
    rules.addChanges({type}, 1, Fit::Flat, {fmt::format("`^`.yx `= +=` `{}2`;", scalar), "`^`.xy = `^`.yx;"});
}

void addEnums(Grammar& grammar)
{
    grammar.support += "enum Mode { Idle, Walk, Run = 5, Fall }\nenum Size : byte { Small, Large = 200 }\n";
    addType(grammar, "Mode", Fit::Flat, {"int(`^`)"}, {"Mode.`Idle Walk Run Fall`", "Mode(`int` & 7)"});
    addType(grammar, "Size", Fit::Flat, {"int(`^`)"}, {"Size.`Small Large`", "Size(`int`)"});
    grammar.rules.add({"bool"}, 1, Fit::Flat, {"(`Mode` `== != <` `Mode`)", "(`Size` `== >=` `Size`)"});
}

/// Left alone, floats all end as NaN or infinity within a few ticks, and those hide any difference.
void addTaming(Grammar& grammar)
{
    grammar.support += "float Tame(float x) { return Math.Abs(x) < 1000 ? x : 0.75; }\n"
                       "float2 Tame(float2 v) { return float2(Tame(v.x), Tame(v.y)); }\n"
                       "float3 Tame(float3 v) { return float3(Tame(v.xy), Tame(v.z)); }\n"
                       "float4 Tame(float4 v) { return float4(Tame(v.xy), Tame(v.zw)); }\n";
    grammar.rules.addChanges({"float", "float2", "float3", "float4"}, 12, Fit::Flat,
                             {"`^` = Tame(`^` `+ - *` `%T`);"});
}

} // namespace

void addNumbers(Grammar& grammar)
{
    addScalarTypes(grammar);
    addEdgeValues(grammar.rules);
    addIntegerOperators(grammar.rules);
    addFloatOperators(grammar.rules);
    addConditions(grammar.rules);
    for (const int width : {2, 3, 4}) {
        addVector(grammar, "int", width);
        addVector(grammar, "float", width);
    }
    addVector(grammar, "double", 2);
    addEnums(grammar);
    addTaming(grammar);
}

} // namespace tidepool::generator
