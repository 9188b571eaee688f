#include "tests/fuzz/programs/draft.h"

#include <fmt/core.h>

namespace tidepool::generator {
namespace {

struct Fields {
    std::string declarations;
    std::vector<Place> members;
    /// A pattern for what stands between the braces of a value.
    std::string values;

    void add(const std::string& type, const std::string& name, const std::string& initial = {})
    {
        declarations += fmt::format("{} {}{}{};\n", type, name, initial.empty() ? "" : " = ", initial);
        members.push_back({'.' + name, type, Access::Lend});
        values += fmt::format("{}{} = `{}`", values.empty() ? "" : ", ", name, type);
    }
};

Fields someFields(Draft& draft, int count, bool areFlat)
{
    Fields fields;
    for (int index = 0; index < count; ++index) {
        const std::string& type = draft.writer.someType(areFlat);
        const bool hasDefault = (type == "int" || type.starts_with("float")) && !type.ends_with('?') &&
                                !type.ends_with(']') && draft.dice.chance(50);
        fields.add(type, fmt::format("f{}", index), hasDefault ? draft.fill('`' + type + '`') : "");
    }
    return fields;
}

Scope scopeOfMethod(Draft& draft, const Fields& fields, Fit fit, Access access)
{
    Scope scope{.isFlat = fit == Fit::Flat, .blockDepth = 1};
    for (const Place& member : fields.members)
        draft.writer.declare(scope, {member.text.substr(1), member.type, access});
    return scope;
}

void writeStruct(Draft& draft, const std::string& name, Fit fit)
{
    Fields fields = someFields(draft, draft.dice.between(1, 2), fit == Fit::Flat);
    fields.add(fit == Fit::Flat ? "float" : "string", "last");
    const Scope reading = scopeOfMethod(draft, fields, fit, Access::Read);
    Scope writing = scopeOfMethod(draft, fields, fit, Access::Lend);
    draft.writer.declare(writing, {"value", "int"});

    draft.text += fmt::format("struct {}\n{{\n{}", name, fields.declarations);
    draft.text += draft.writer.fill("int Measure() { return `int`; }\n", reading);
    draft.text += draft.writer.fill("mut void Bump(int value)`block`", writing);
    draft.text += draft.writer.fill("int level\n{\nget { return `int`; }\n", reading, 1);
    draft.text += draft.writer.fill("set`block`}\n}\n\n", writing);

    TypeShape shape{"`^`.Measure()", fields.members};
    addType(draft.grammar, name, fit, shape, {fmt::format("%T {{ {} }}", fields.values)});
    Rules& rules = draft.grammar.rules;
    rules.add({"int"}, 1, fit, {fmt::format("`{}`.`Measure() level`", name)});
    rules.add({fields.members.back().type}, 1, fit, {fmt::format("`{}`.last", name)});
    rules.addStatements(
        3, fit, {fmt::format("`&{}`.Bump(`int`);", name), fmt::format("`&{}`.level += `int`;", name)});
}

void writeComponent(Draft& draft, const std::string& name, bool isSparse)
{
    const bool isFlat = draft.dice.chance(70);
    Fields fields = someFields(draft, draft.dice.between(1, 4), isFlat);
    fields.add(draft.dice.pick({"float", "float", "float2", "Entity"}), "last");
    Scope scope{.isFlat = isFlat};
    for (const Place& parameter : {Place{"other", "Entity"}, {"n", "int"}, {"x", "float"}})
        draft.writer.declare(scope, parameter);
    const std::string values = draft.writer.fill(fields.values, scope, 1);
    fields.add("int", "digest");
    fields.members.back().access = Access::Read; // Only sinks write it, so that nothing gets lost.

    // Both kinds of ballast print alike, but only a component without text is reached inline.
    draft.text +=
        fmt::format("{}component {}\n{{\n{}#if PLAIN\nstring? ballast;\n#else\nbool? ballast;\n#endif\n}}\n",
                    isSparse ? "[Sparse] " : "", name, fields.declarations);
    draft.text += fmt::format("{0} Make{0}(int n, Entity other)\n{{\nvar x = n % 101 * 0.37 - 9;\n"
                              "return {0} {{ {1} }};\n}}\n\n",
                              name, values);
    draft.grammar.shapes[name] = {.members = fields.members};
    draft.components.push_back(
        {name, isSparse, false, draft.dice.chance(50) ? name : name + " { digest = `1 2 3` }"});

    // The component as a whole, and not field by field.
    const Fit fit = isFlat ? Fit::Flat : Fit::Heavy;
    draft.grammar.rules.addStatements(
        1, fit,
        {replaced("if (`bool`) `&%C` = Make%C(`int`, `Entity`);", "%C", name),
         replaced("mut var `#&%C` = `&%C`;`block`if (`bool`) `&%C` = `#`;", "%C", name)});
}

void writeRecord(Draft& draft, const std::string& kind, const std::string& name)
{
    Fields fields = someFields(draft, 2, false);
    fields.add("float", "last", "1.5");
    fields.add("int", "digest");
    draft.text += fmt::format("{} {}\n{{\n{}}}\n\n", kind, name, fields.declarations);
    draft.grammar.shapes[name] = {.members = fields.members};
    draft.grammar.rules.addLeaves({name}, 1, {fmt::format("%T {{ {} }}", fields.values)});
}

} // namespace

void writeDataTypes(Draft& draft)
{
    addType(draft.grammar, "Entity", Fit::Flat, {"(`^` == default ? 0 : 1)"}, {"default"});
    draft.grammar.rules.add({"bool"}, 1, Fit::Flat, {"(`Entity` `== !=` `Entity`)"});
    writeStruct(draft, "Pair", Fit::Flat);
    writeStruct(draft, "Bag", Fit::Heavy);
    addList(draft.grammar, "Bag");

    for (int index = 0; index < 4; ++index)
        writeComponent(draft, fmt::format("C{}", index), index > 0 && draft.dice.chance(40));
    for (int index = 0; index < 3; ++index) {
        const std::string name = fmt::format("Tag{}", index);
        const bool isSparse = index < 2 || draft.dice.chance(40);
        draft.text += fmt::format("[{}] component {} {{ }}\n", isSparse ? "Sparse" : "Dense", name);
        draft.tags.push_back({name, isSparse, true, name});
    }
    writeRecord(draft, "singleton", "Shared");
    writeRecord(draft, "event", "Hit");
    draft.text += draft.fill("[Exclusive, ReverseIndex, `Sparse Sparse,CascadeDelete CascadeDelete`] "
                             "relationship Link { int weight = 1; }\n\n");
}

} // namespace tidepool::generator
