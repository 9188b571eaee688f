#include "core/runtime/c/bridge.h"

#include "core/ir/c_bindings.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

namespace tidepool {
namespace {

std::string_view cNameOfScalar(const Type& type)
{
    if (type.isFloating())
        return type.kind == TypeKind::Float ? "float" : "double";
    if (type.kind == TypeKind::Bool)
        return "bool";
    return type.size == 1 ? "uint8_t" : type.size == 2 ? "uint16_t" : type.size == 4 ? "int32_t" : "int64_t";
}

char kindOfColumn(const Type& type)
{
    return type.kind == TypeKind::Float ? 'f' : type.isScalar() && type.size == 4 ? 'i' : '-';
}

class BridgeWriter {
public:
    std::string write(const Program& program) &&
    {
        std::vector<std::string> entries;
        for (const CDeclaration& declaration : program.cDeclarations) {
            if (declaration.function)
                writeFunction(declaration, entries.size());
            else
                writeSystem(*declaration.system, entries.size());
            entries.push_back(fmt::format("(void *)tide_entry{}", entries.size()));
        }
        return fmt::format(
            "#include \"bridge.c\"\nvoid *tide_targets[{}];\n{}{}void *tide_entries[] = {{{}}};\n",
            entries.size(), m_types, m_code, fmt::join(entries, ", "));
    }

private:
    /// The C type with the same layout, which is declared if need be.
    std::string nameOf(const Type& type)
    {
        if (type.isScalar())
            return std::string(cNameOfScalar(type));
        if (const auto known = m_names.find(&type); known != m_names.end())
            return known->second;
        std::string members;
        if (type.kind == TypeKind::Array)
            members = fmt::format("{} items[{}]; ", nameOf(*type.element), type.length);
        for (std::size_t index = 0; index < type.fields.size(); ++index)
            members += fmt::format("{} field{}; ", nameOf(*type.fields[index].type), index);
        const std::string name = fmt::format("tide_type{}", m_names.size());
        m_types += fmt::format("typedef struct {{ {}}} {};\n", members, name);
        return m_names[&type] = name;
    }

    /// One parameter on its way from generated code to the game's C.
    struct Passage {
        std::string received;
        std::string declared;
        std::string passed;
    };

    Passage passageOf(const code::Variable& parameter, bool isIn, const std::string& name)
    {
        const Type& type = *parameter.type;
        const bool isWritten = parameter.access != code::Access::Read;
        if (type.kind == TypeKind::Text)
            return {"void *", "const char *", fmt::format("tide_host.text_of({})", name)};
        if (type.kind == TypeKind::List)
            return {"void *", "void *", fmt::format("tide_host.elements_of({}, {})", name, isWritten)};
        if (isWritten || type.kind == TypeKind::Array || (isIn && !type.isScalar()))
            return {"void *", "void *", name};
        const std::string cType = nameOf(type);
        if (!type.isScalar())
            return {cType + " *", cType, '*' + name};
        // Generated code leaves the upper bits of a small integer undefined, and C may rely on them.
        const bool isSmall = type.size < 4;
        const std::string received = isSmall ? "uint32_t" : cType;
        const std::string value =
            isSmall ? fmt::format("({})({} & {})", cType, name, (1U << 8 * type.size) - 1) : name;
        if (isIn)
            return {received, "void *", fmt::format("&({}){{{}}}", cType, value)};
        return {received, cType, value};
    }

    void writeFunction(const CDeclaration& declaration, std::size_t number)
    {
        const code::Function& function = *declaration.function;
        std::string received = "void *state";
        std::vector<std::string> declared;
        std::vector<std::string> passed;
        for (std::size_t index = 0; index < function.parameters.size(); ++index) {
            const std::string name = fmt::format("argument{}", index);
            Passage passage = passageOf(*function.parameters[index].variable, declaration.isIn[index], name);
            received += fmt::format(", {} {}", passage.received, name);
            declared.push_back(std::move(passage.declared));
            passed.push_back(std::move(passage.passed));
        }
        if (declared.empty())
            declared.emplace_back("void");

        const Type& result = *function.result;
        const std::string cResult = result.kind == TypeKind::Opaque ? "void"
                                    : result.kind == TypeKind::Text ? "const char *"
                                                                    : nameOf(result);
        std::string statement = fmt::format("(({} (*)({}))tide_targets[{}])({})", cResult,
                                            fmt::join(declared, ", "), number, fmt::join(passed, ", "));
        if (result.isScalar()) {
            statement = "return " + statement;
        } else if (result.kind != TypeKind::Opaque) {
            received += ", void *result";
            statement = result.kind == TypeKind::Text
                            ? fmt::format("tide_host.assign_text(state, result, {})", statement)
                            : fmt::format("*({} *)result = {}", cResult, statement);
        }
        m_code += fmt::format("static {} tide_entry{}({}) {{ {}; }}\n", result.isScalar() ? cResult : "void",
                              number, received, statement);
    }

    /// An initialiser for a tide_component.
    std::string describeComponent(const code::RoutineParameter& parameter, std::size_t firstPointer)
    {
        std::string leaves;
        for (const Leaf& leaf : parameter.type->leaves)
            leaves +=
                fmt::format("{{{}, {}, '{}'}}, ", leaf.offset, leaf.type->size, kindOfColumn(*leaf.type));
        return fmt::format("{{\"{}\", {}, {}, {}, (const tide_leaf[]){{{}}}}}", parameter.type->name,
                           parameter.isMutable, firstPointer, parameter.type->leaves.size(), leaves);
    }

    void writeSystem(const code::Routine& system, std::size_t number)
    {
        std::vector<std::string> components;
        std::string declared = "tide_rows *";
        std::string passed = "&rows";
        std::string entities = "0, NULL";
        const std::vector<Binding> bindings = ir::bindingsOfExternSystem(system);
        for (std::size_t index = 0; index < bindings.size(); ++index) {
            if (bindings[index].kind == Binding::Kind::Entities) {
                entities = fmt::format("end - begin, (const tide_entity *)pointers[{}] + begin", index);
            } else if (bindings[index].kind == Binding::Kind::Value) {
                declared += ", void *";
                passed += fmt::format(", pointers[{}]", index);
            } else if (bindings[index].leaf == 0) {
                components.push_back(describeComponent(system.parameters[bindings[index].parameter], index));
            }
        }
        const std::size_t count = components.size();
        // C has no empty arrays.
        components.emplace_back("{0}");
        m_code += fmt::format(R"(static const tide_component tide_components{0}[] = {{{1}}};
static void tide_entry{0}(void *state, void *const *pointers, uint32_t begin, uint32_t end)
{{
    tide_rows rows = {{state, pointers, begin, {2}, tide_components{0}, {3}}};
    ((void (*)({4}))tide_targets[{0}])({5});
}}
)",
                              number, fmt::join(components, ", "), entities, count, declared, passed);
    }

    std::map<const Type*, std::string> m_names;
    std::string m_types;
    std::string m_code;
};

} // namespace

std::string writeBridge(const Program& program)
{
    return BridgeWriter().write(program);
}

} // namespace tidepool
