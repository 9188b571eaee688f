#include "core/authoring/code/spawn_edits.h"

#include "core/authoring/code/code_file.h"
#include "core/authoring/refusal.h"
#include "core/ecs/values/carrying.h"

#include <algorithm>

namespace tidepool::authoring {
namespace {

const Program::SpawnSite& requireSite(const SpawnCall& call)
{
    const std::vector<Program::SpawnSite>& sites = call.program->spawnSites;
    const auto site = std::ranges::find(sites, call.range, &Program::SpawnSite::range);
    if (site == sites.end())
        throw Refusal("No Spawn made this entity, so there is no value to rewrite.");
    if (call.runs != 1) {
        throw Refusal("The Spawn at {} ran {} times, so a change to it would change them all. Duplicate the "
                      "entity to get one of your own.",
                      fileAndLine(*call.program->sources, call.range), call.runs);
    }
    return *site;
}

/// A component's literal, or its bare name, is written just as an entry of a prefab is.
Entry entryOf(const syntax::Expr& argument, const Layout& layout, std::size_t origin)
{
    const auto inFile = [&](SourceRange range) { return Span{origin + range.begin, origin + range.end}; };
    const auto* record = std::get_if<syntax::RecordExpr>(&argument.node);
    Entry entry{.nameSpan = inFile(record ? record->type->range : argument.range),
                .span = inFile(argument.range)};
    if (record) {
        entry.braces = {layout.skipTrivia(entry.nameSpan.end), entry.span.end};
        for (const syntax::Initializer& field : record->initializers)
            entry.fields.push_back({field.name.text, inFile(field.range), inFile(field.value->range)});
    }
    return entry;
}

void setInEntry(const Layout& layout, Entry entry, const std::string& field, std::string value,
                Splices& splices)
{
    BlockPatch patch;
    patch.entry(entry.name).set(field, std::move(value));
    Block block;
    block.entries.push_back(std::move(entry));
    applyPatch(layout, block, patch, splices);
}

} // namespace

void setSpawnedField(SceneWriter& writer, const SpawnCall& call, ComponentId component, std::size_t field,
                     ValueView value)
{
    writer.flush();
    const Program::SpawnSite& site = requireSite(call);
    const SourceFile& source = (*call.program->sources)[call.range.file];
    const std::string place = fileAndLine(*call.program->sources, call.range);
    const Document* document = documentOf(writer.draft(), source);
    if (!document)
        throw Refusal("The Spawn at {} is not in the game's own code.", place);

    const Vocabulary& vocabulary = writer.reader().vocabulary();
    const Type& shown = *(*call.program)[component].type;
    const std::string& name = shown.fields[field].name;
    const std::optional<ComponentId> id = vocabulary.program().findComponent(shown.name);
    const Type* type = id ? vocabulary.program()[*id].type : nullptr;
    const std::optional<std::size_t> index = type ? type->findField(name) : std::nullopt;
    const Value after = index ? carriedOver(value, *type->fields[*index].type) : Value();

    const CodeFile file(writer.draft(), *document);
    const Span span = spanNow(*document, source, call.range);
    const syntax::ExprPtr written = parseExpression(span.in(document->text));
    const auto* spawn = written ? std::get_if<syntax::CallExpr>(&written->node) : nullptr;
    const CodeFile::Item* holder = file.itemAt(span.begin);
    if (!after.type() || !spawn || !holder)
        throw Refusal("The code has changed since the Spawn at {} ran. Try again once it compiles.", place);

    const LiteralWriter literals(vocabulary, holder->scope);
    const auto isComponent = [&](const syntax::Argument& argument) {
        const auto* record = std::get_if<syntax::RecordExpr>(&argument.value->node);
        const std::optional<syntax::QualifiedName> named =
            record ? record->type->name : asQualifiedName(*argument.value);
        return named && vocabulary.findComponent(holder->scope, named->text()) == id;
    };
    const auto argument = std::ranges::find_if(spawn->arguments, isComponent);
    const auto computed = [&](std::string_view what) {
        return Refusal(
            "The Spawn at {} computes {}. Change it there, or duplicate the entity to get one of your own.",
            place, what);
    };

    Splices splices;
    if (argument != spawn->arguments.end()) {
        Entry entry = entryOf(*argument->value, file.layout(), span.begin);
        std::string text = literals.write(after.view());
        if (const FieldText* old = entry.findField(name)) {
            const std::string_view expression = old->value.in(document->text);
            const Value before = vocabulary.evaluate(holder->scope, expression, *after.type()).value;
            if (!before.type())
                throw computed(fmt::format("its '{}'", name));
            text = literals.rewrite(expression, before.view(), after.view());
        }
        setInEntry(file.layout(), std::move(entry), name, std::move(text), splices);
    } else if (std::ranges::count(site.components, component) > 0) {
        throw computed(fmt::format("its {}", shown.name));
    } else if (site.instance &&
               std::ranges::count(call.program->prefabs.rootComponents(site.instance->prefab, {}),
                                  component) > 0) {
        splices.insert(span.begin + spawn->arguments.back().range.end,
                       fmt::format(", {} {{ {} = {} }}", vocabulary.spell(holder->scope, *type), name,
                                   literals.write(after.view())));
    } else {
        throw Refusal("The entity got its {} after the Spawn at {}, so there is no value to rewrite.",
                      shown.name, place);
    }
    writer.transaction().splice(document->path, std::move(splices));
}

} // namespace tidepool::authoring
