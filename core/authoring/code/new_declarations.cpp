#include "core/authoring/code/new_declarations.h"

#include "core/authoring/declarations.h"
#include "core/authoring/refusal.h"
#include "core/authoring/scenes/naming.h"
#include "core/authoring/scenes/scene_files.h"
#include "core/base/ascii.h"

#include <fmt/format.h>

#include <algorithm>

namespace tidepool::authoring {
namespace {

/// Where `declare` puts its text.
NameScope scopeOfNew(const Draft& draft, const std::filesystem::path& game)
{
    const Document* only = draft.find(game);
    return only ? only->outline.scope : NameScope();
}

std::string requireUnusedName(const SceneReader& reader, std::string_view typed, std::string_view noun)
{
    std::string name = identifierFor(typed, {});
    if (name.empty())
        throw Refusal("A {} needs a name.", noun);
    if (unusedName(reader, name, name) != name)
        throw Refusal("The name {} is taken.", name);
    return name;
}

struct LineError {
    /// Of the passage, from 0.
    std::size_t line;
    std::string message;
};

/// The compiler's first complaint about a passage, were it added to the game.
std::optional<LineError> findError(const Draft& draft, const NameScope& scope, const std::string& passage)
{
    Sources sources;
    for (const auto& [path, document] : draft.documents())
        sources.add(path.string(), declarationsOf(document), SourceOrigin::Game, path);
    std::string header = scope.space.empty() ? "" : fmt::format("namespace {}; ", scope.space);
    for (const std::string& imported : scope.imports)
        header += fmt::format("using {}; ", imported);
    const FileId file = sources.add("new.tide", header + passage);

    const Compilation compilation = compile(std::move(sources));
    for (const Diagnostic& diagnostic : compilation.diagnostics) {
        if (diagnostic.severity == Severity::Error && diagnostic.range.file == file) {
            return LineError{static_cast<std::size_t>(compilation.sources->locate(diagnostic.range).line - 1),
                             diagnostic.hint.empty()
                                 ? diagnostic.message
                                 : fmt::format("{} ({})", diagnostic.message, diagnostic.hint)};
        }
    }
    return std::nullopt;
}

/// All that comes before the name.
std::string keywordsFor(const ComponentForm& form)
{
    if (!form.relationship)
        return "component";
    const RelationshipTraits& traits = *form.relationship;
    if (!traits.isValid())
        throw Refusal("Cascade delete needs an exclusive relationship with a reverse index.");
    std::vector<std::string_view> attributes;
    for (const auto& [isSet, name] : {std::pair<bool, std::string_view>{traits.isExclusive, "Exclusive"},
                                      {traits.hasReverseIndex, "ReverseIndex"},
                                      {traits.cascadesDelete, "CascadeDelete"},
                                      {traits.isSparse, "Sparse"},
                                      {traits.isTransient, "Transient"}}) {
        if (isSet)
            attributes.push_back(name);
    }
    return attributes.empty() ? "relationship"
                              : fmt::format("[{}] relationship", fmt::join(attributes, ", "));
}

/// `health` for `Farm.Health`, and `hud` for `HUD`.
std::string parameterNameFor(std::string_view type)
{
    std::string name(lastPartOf(type));
    for (auto letter = name.begin(); letter != name.end() && ascii::isUpper(*letter); ++letter)
        *letter = ascii::toLower(*letter);
    return name == lastPartOf(type) ? name + "Value" : name;
}

/// A statement that shows how to use a parameter, and has no effect.
std::string sampleUse(const std::string& parameter, const Type& type, bool writes, bool hasTime)
{
    const auto isFloating = [](const Field& field) {
        return field.type->kind == TypeKind::Float ||
               (field.type->kind == TypeKind::Vector && field.type->element->kind == TypeKind::Float);
    };
    const auto floating = std::ranges::find_if(type.fields, isFloating);
    const Field& field = floating == type.fields.end() ? type.fields.front() : *floating;
    if (!writes)
        return fmt::format("_ = {}.{};", parameter, field.name);
    if (!isFloating(field) || !hasTime)
        return fmt::format("{0}.{1} = {0}.{1};", parameter, field.name);
    return fmt::format("{}.{} += {} * Time.dt;", parameter, field.name,
                       field.type->isScalar() ? "0" : field.type->name + "(0)");
}

} // namespace

NewDeclaration composeComponent(const SceneReader& reader, const std::filesystem::path& game,
                                const ComponentForm& form)
{
    const NameScope scope = scopeOfNew(reader.draft(), game);
    const std::string name =
        requireUnusedName(reader, form.name, form.relationship ? "relationship" : "component");
    const std::string keywords = keywordsFor(form);
    std::set<std::string> taken;
    std::string lines;
    for (const ComponentForm::Field& field : form.fields) {
        const std::string fieldName = identifierFor(field.name, {});
        if (fieldName.empty())
            throw Refusal("Each field needs a name.");
        if (!taken.insert(fieldName).second)
            throw Refusal("There are two fields '{}'.", fieldName);
        if (field.type.empty())
            throw Refusal("'{}' needs a type.", fieldName);
        lines += fmt::format("    {} {}{}{};\n", field.type, fieldName,
                             field.defaultValue.empty() ? "" : " = ", field.defaultValue);
    }
    if (lines.empty())
        return {scope.qualify(name), fmt::format("{} {} {{ }}", keywords, name)};

    std::string passage = fmt::format("{} {}\n{{\n{}}}", keywords, name, lines);
    if (const std::optional<LineError> error = findError(reader.draft(), scope, passage)) {
        constexpr std::size_t firstFieldLine = 2;
        const std::size_t field = error->line - firstFieldLine;
        throw Refusal("{}: {}.", field < form.fields.size() ? identifierFor(form.fields[field].name) : name,
                      error->message);
    }
    return {scope.qualify(name), std::move(passage)};
}

NewDeclaration composeSystem(const SceneReader& reader, const std::filesystem::path& game,
                             const SystemForm& form)
{
    using Use = SystemForm::Use;
    const NameScope scope = scopeOfNew(reader.draft(), game);
    const std::string name = requireUnusedName(reader, form.name, "system");
    const auto declared = [&](const SystemForm::Component& component) -> const Program::Component& {
        const std::optional<ComponentId> id = reader.program().findComponent(component.name);
        if (!id)
            throw Refusal("The code no longer declares {}.", component.name);
        return reader.program()[*id];
    };
    const bool isView = std::ranges::any_of(
        form.components, [&](const SystemForm::Component& each) { return declared(each).isLocal; });

    NamePicker names;
    std::vector<std::string> parameters;
    std::vector<std::string> filters;
    std::string lines;
    for (const SystemForm::Component& component : form.components) {
        const Type& type = *declared(component).type;
        const std::string_view world = isView && !declared(component).isLocal ? "local " : "";
        const std::string spelling = reader.vocabulary().spell(scope, type);
        if (component.use >= Use::Requires || type.fields.empty()) {
            filters.push_back(
                fmt::format("{} {}{}", component.use == Use::Excludes ? "without" : "with", world, spelling));
            continue;
        }
        const bool writes = component.use == Use::Writes;
        const std::string parameter = names.pick(parameterNameFor(type.name));
        parameters.push_back(fmt::format("{}{}{} {}", world, writes ? "mut " : "", spelling, parameter));
        lines += fmt::format("    {}\n", sampleUse(parameter, type, writes, !isView));
    }
    parameters.insert(parameters.end(), filters.begin(), filters.end());
    return {scope.qualify(name),
            fmt::format("/// Runs every {}{}.\n{} {}({})\n{{\n{}}}", isView ? "frame" : "tick",
                        parameters.empty() ? "" : ", for each entity that fits", isView ? "view" : "system",
                        name, fmt::join(parameters, ", "), lines)};
}

void declare(SceneWriter& writer, const std::filesystem::path& game, const NewDeclaration& declaration)
{
    writer.flush();
    addToGame(writer.transaction(), game, fmt::format("{}.tide", lastPartOf(declaration.name)),
              declaration.passage);
}

} // namespace tidepool::authoring
