#include "core/lang/check/names/foreign_names.h"

#include "core/lang/quick_fixes.h"

#include <array>
#include <string>

namespace tidepool::checker {
namespace {

struct ForeignName {
    /// Both lists have a space before and after each word. No owners means a name with no dot.
    std::string_view owners;
    std::string_view names;
    std::string_view advice;
    /// Empty unless another name is all it takes.
    std::string_view replacement = {};
};

constexpr std::string_view numbersAndVectors = " int float long double byte bool ";

constexpr std::array foreignNames{
    ForeignName{"", " Vector2 Vec2 vec2 ", "write 'float2'", "float2"},
    ForeignName{"", " Vector3 Vec3 vec3 ", "write 'float3'", "float3"},
    ForeignName{"", " Vector4 Vec4 vec4 ", "write 'float4'", "float4"},
    ForeignName{"", " Vector2Int Vector2i ivec2 ", "write 'int2'", "int2"},
    ForeignName{"", " uint short ushort ulong sbyte unsigned ", "the integers are 'byte', 'int' and 'long'"},
    ForeignName{"", " Dictionary HashMap ", "write 'Map<K, V>'", "Map"},
    ForeignName{"", " HashSet ", "write 'Set<K>'", "Set"},
    ForeignName{"", " Array Queue Stack ", "write 'List<T>', or 'T[4]' for a fixed length"},
    ForeignName{"", " List Map Set ", "an empty one is '[]', as in 'mut List<int> items = [];'"},
    ForeignName{"", " elif elseif ", "write 'else if'"},
    ForeignName{"", " Input ", "take 'Devices devices' as a parameter, or declare an 'input'"},
    ForeignName{"", " auto ", "write 'var'", "var"},
    ForeignName{"", " function func fn def ", "start a function with what it returns, or with 'void'"},
    ForeignName{"", " Console ", "write 'Debug.Log($\"...\")'"},
    ForeignName{"", " print printf println Print ", "write 'Debug.Log($\"...\")'", "Debug.Log"},
    ForeignName{"", " Instantiate ", "write 'Spawn(...)'", "Spawn"},
    ForeignName{"", " Destroy Despawn ", "write 'entity.Destroy()'"},
    ForeignName{"", " self ", "write 'this' for the entity, and a method's fields by their bare names"},
    ForeignName{"", " dt deltaTime ", "take 'Time time' as a parameter, and write 'time.dt'"},
    ForeignName{" Time Frame ", " deltaTime fixedDeltaTime delta ", "write 'dt'", "dt"},
    ForeignName{" Time ", " time ", "write 't' for seconds, or 'tick'"},
    ForeignName{" Random ", " Range Next value ", "write 'NextInt(min, max)' or 'NextFloat(min, max)'"},
    ForeignName{" World ", " Destroy Add Remove Send ", "call it on the entity, as in 'entity.Destroy()'"},
    ForeignName{" World ", " Spawn Create ", "write 'Spawn(...)' by itself"},
    ForeignName{" Button ", " held isPressed ", "'pressed' is true for as long as it is held", "pressed"},
    ForeignName{" Keyboard ", " left right up down ", "the arrows are named like 'leftArrow'"},
    ForeignName{" Keyboard ", " shift ctrl alt ", "name the side too, as in 'leftShift'"},
    ForeignName{" float int ", " magnitude length Length ", "write 'Math.Length(v)'"},
    ForeignName{" float int ", " normalized Normalize Normalized ", "write 'Math.Normalize(v)'"},
    ForeignName{" float int ", " zero one ", "one number fills a vector, as in 'float2(0)'"},
    ForeignName{" int ", " MaxValue MinValue ", "an int goes from -2147483648 to 2147483647"},
    ForeignName{" float Math ", " MaxValue PositiveInfinity Infinity INFINITY ",
                "write a large number, such as '1e30'"},
    ForeignName{" Math ", " Mod Fmod Repeat ", "for floats write 'a - b * Math.Floor(a / b)'"},
    ForeignName{" Math ", " FloorToInt CeilToInt RoundToInt ",
                "convert the result, as in 'int(Math.Floor(x))'"},
    ForeignName{" Math ", " Deg2Rad Rad2Deg ", "write 'Math.Radians(x)', 'Math.Degrees(x)' or '90deg'"},
    ForeignName{" Math ", " Random random ", "write 'Random.NextFloat()'"},
    ForeignName{" Color ", " Lerp ", "write 'Math.Lerp(a, b, t)'"},
    ForeignName{" Grid ", " width height count ",
                "its 'size' has a number for each axis, as in 'grid.size.x'"},
    ForeignName{" bool ", " pressed down up ",
                "only a button has it, or a bool that is read straight from the input"},
    ForeignName{numbersAndVectors, " ToString ", "write '$\"{value}\"'"},
    ForeignName{numbersAndVectors, " Parse ", "write 'TryParse(text, out var value)'"},
    ForeignName{" string ", " count Count Length size Size ", "its size is 'length'", "length"},
    ForeignName{" List Map Set ", " length Length Count size Size ", "its size is 'count'", "count"},
    ForeignName{" List ", " Push Append push append ", "write 'Add(item)'", "Add"},
    ForeignName{" List ", " Pop First Last ", "index it, as in 'items[items.count - 1]'"},
    ForeignName{" Map Set ", " Contains ContainsKey ", "write 'Has(key)'", "Has"},
    ForeignName{" Map ", " TryGetValue ", "write 'TryGet(key, out var value)'", "TryGet"},
    ForeignName{" Map ", " Add Set ", "write 'map[key] = value;'"},
    ForeignName{" Map ", " Keys Values keys values ", "'foreach' gives entries with a 'key' and a 'value'"},
};

bool isListed(std::string_view word, std::string_view list)
{
    return word.empty() ? list.empty() : list.find(' ' + std::string(word) + ' ') != std::string_view::npos;
}

} // namespace

void adviseOnForeignName(Suggestion& suggestion, std::string_view owner, const syntax::Name& name)
{
    if (owner.ends_with(']'))
        owner = "List";
    owner = owner.substr(0, owner.find_first_of("<234"));
    for (const ForeignName& foreign : foreignNames) {
        if (!isListed(owner, foreign.owners) || !isListed(name.text, foreign.names))
            continue;
        if (foreign.replacement.empty())
            return suggestion.insist(foreign.advice);
        return suggestion.insist(foreign.advice, {fixes::replacing(name.range, foreign.replacement)});
    }
}

} // namespace tidepool::checker
