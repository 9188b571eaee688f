#include "core/authoring/code/renaming.h"

#include "core/authoring/code/code_file.h"
#include "core/authoring/code/rename_check.h"
#include "core/authoring/code/start_scene.h"
#include "core/authoring/refusal.h"
#include "core/authoring/scenes/naming.h"
#include "core/authoring/scenes/scene_files.h"
#include "core/base/file_names.h"
#include "core/lang/program/place_field.h"
#include "core/lang/syntax/lexer/scanner.h"

#include <algorithm>

namespace tidepool::authoring {
namespace {

using DeclarationKind = Declaration::Kind;

IndexedCompilation indexDraft(const Draft& draft)
{
    return compileAndIndex(sourcesOf(draft), {.forgivesScenes = true});
}

const Diagnostic* firstErrorOf(const Compilation& compilation)
{
    const auto found = std::ranges::find(compilation.diagnostics, Severity::Error, &Diagnostic::severity);
    return found == compilation.diagnostics.end() ? nullptr : &*found;
}

bool isRenamableKind(const Declaration& declaration)
{
    return declaration.kind <= DeclarationKind::Prefab;
}

std::string qualifiedAs(const Rename& rename)
{
    return NameScope{std::string(namespaceOf(rename.from))}.qualify(rename.to);
}

bool isPlaceByName(const Program& program, const Declaration& declaration)
{
    const std::optional<ComponentId> owner = program.findComponent(namespaceOf(declaration.name));
    const std::optional<PlaceField> place = owner ? placeFieldOf(program, {&*owner, 1}) : std::nullopt;
    const Field* field = place ? &program[*owner].type->fields[place->field] : nullptr;
    return field && field->declaredAt == declaration.range && !field->attributes.position;
}

/// Where `word` first stands in a range as a whole word.
std::optional<SourceRange> findWord(const Sources& sources, SourceRange range, std::string_view word)
{
    const std::string_view text = sources.textOf(range);
    for (std::size_t at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || !syntax::isNamePart(text[at - 1])) &&
            (end == text.size() || !syntax::isNamePart(text[end])))
            return SourceRange{range.file, static_cast<std::uint32_t>(range.begin + at),
                               static_cast<std::uint32_t>(range.begin + end)};
    }
    return std::nullopt;
}

/// A prefab that has a file to itself, and gave it its name, takes the file along.
void renameFileOf(Transaction& transaction, const Rename& rename)
{
    const PrefabSource source = transaction.draft().findPrefab(qualifiedAs(rename));
    if (!source || source.document->outline.prefabs.size() > 1)
        return;
    const std::filesystem::path from = source.document->path;
    const std::filesystem::path to =
        std::filesystem::path(from).replace_filename(rename.to + from.extension().string());
    if (!hasExtension(from, ".tprefab") || from.stem() != lastPartOf(rename.from) ||
        isPathTaken(transaction.draft(), to))
        return;
    transaction.makeFile(to, source.document->text);
    transaction.deleteFile(from);
}

} // namespace

Renamer::Renamer(const SceneReader& reader) : m_reader(reader), m_before(indexDraft(reader.draft()))
{
    if (m_before.compilation.program)
        return;
    const Diagnostic& error = *firstErrorOf(m_before.compilation);
    throw Refusal("The code has errors, so not every use of a name can be found. Mend them first. At {}: {}.",
                  fileAndLine(*sources(), error.range), error.message);
}

const Declaration* Renamer::find(std::string_view qualifiedName) const
{
    // The game's files come first, and what they declare hides the prelude's.
    const Declaration* other = nullptr;
    for (const auto& [range, declaration] : m_before.index.declarations()) {
        if (declaration.name != qualifiedName || declaration.kind == DeclarationKind::Variable)
            continue;
        if (isRenamableKind(declaration))
            return &declaration;
        other = other ? other : &declaration;
    }
    return other;
}

const Declaration& Renamer::require(std::string_view qualifiedName) const
{
    const Declaration* declaration = find(qualifiedName);
    if (!declaration)
        throw Refusal("The game declares no {}.", qualifiedName);
    const SourceOrigin origin = (*sources())[declaration->range.file].origin();
    if (origin != SourceOrigin::Game)
        throw Refusal("{} is {}, so it cannot be renamed here.", qualifiedName,
                      origin == SourceOrigin::Package ? "part of a package" : "built into the language");
    if (!isRenamableKind(*declaration))
        throw Refusal("{} is {}, which cannot be renamed from here.", qualifiedName, declaration->noun);
    return *declaration;
}

std::vector<SourceRange> Renamer::placesOf(const Declaration& declaration) const
{
    return m_before.index.placesOf(declaration);
}

std::vector<std::string> Renamer::caveatsOf(const Declaration& declaration) const
{
    const std::string_view name = lastPartOf(declaration.name);
    std::vector<std::string> caveats;
    for (const SourceRange range : m_before.index.inactiveLines()) {
        const std::optional<SourceRange> mention = (*sources())[range.file].origin() == SourceOrigin::Game
                                                       ? findWord(*sources(), range, name)
                                                       : std::nullopt;
        if (mention) {
            caveats.push_back(fmt::format("{} mentions {} in an inactive #if branch, which stays as it is.",
                                          fileAndLine(*sources(), *mention), name));
        }
    }
    if (const Diagnostic* error = firstErrorOf(m_before.compilation))
        caveats.push_back(fmt::format("A scene has an error at {}. What is in error may keep the old name.",
                                      fileAndLine(*sources(), error->range)));
    if (!m_before.compilation.program->cDeclarations.empty() &&
        declaration.kind <= DeclarationKind::EnumMember)
        caveats.emplace_back("The game's C files stay as they are.");
    if (isPlaceByName(*m_before.compilation.program, declaration))
        caveats.emplace_back(
            "The editor finds an entity's place by that name. Mark the field [Position] to keep that.");
    return caveats;
}

void Renamer::check(const Rename& rename) const
{
    const Declaration& declaration = require(rename.from);
    if (rename.to.empty() || identifierFor(rename.to, {}) != rename.to)
        throw Refusal("'{}' cannot be a name in Tide.", rename.to);
    const std::string name = qualifiedAs(rename);
    if (name == rename.from)
        return;
    const auto refuse = [&](const std::string& taken) {
        const Declaration* other = find(taken);
        if (!other || sources()->isInPrelude(other->range))
            return Refusal("The name {} is taken{}.", rename.to, other ? " by the language" : "");
        return Refusal("{} is already {}, at {}.", taken, other->noun, fileAndLine(*sources(), other->range));
    };
    if (declaration.kind == DeclarationKind::Field || declaration.kind == DeclarationKind::EnumMember) {
        if (const Declaration* other = find(name); other && other->range.file == declaration.range.file)
            throw refuse(name);
        return;
    }

    // It must hide nothing from any file that sees it.
    std::vector<NameScope> scopes{{std::string(namespaceOf(rename.from))}};
    for (const auto& [path, document] : m_reader.draft().documents())
        scopes.push_back(document.outline.scope);
    for (const NameScope& scope : scopes) {
        const std::vector<std::string> meanings = scope.meaningsOf(rename.to);
        if (std::ranges::count(meanings, name) == 0)
            continue;
        for (const std::string& meaning : meanings) {
            // A system may share its name with a type.
            const Declaration* other = find(meaning);
            if (other ? other->kind != DeclarationKind::Routine : m_reader.vocabulary().declares(meaning))
                throw refuse(meaning);
        }
    }
}

bool Renamer::movesStartScene(const Rename& rename) const
{
    const Declaration& declaration = require(rename.from);
    const Program& program = *m_before.compilation.program;
    const std::optional<ComponentId> component = program.findComponent(rename.from);
    const bool isScene =
        declaration.kind == DeclarationKind::Prefab || (component && program[*component].isScene);
    return isScene && (lastPartOf(rename.from) == "Main" || rename.to == "Main");
}

/// What is placed in a `scene` of the code is found by that scene's name.
void Renamer::addLayoutRenames(std::vector<Rename>& renames) const
{
    const Program& program = *m_before.compilation.program;
    for (const Rename& rename : std::vector(renames)) {
        const std::optional<ComponentId> id = program.findComponent(rename.from);
        const std::string layout =
            id && program[*id].isScene ? findLayoutOf(m_reader.draft(), rename.from) : std::string();
        for (const std::string suffix : {"", "Link"}) {
            if (!layout.empty() && find(layout + suffix) &&
                std::ranges::count(renames, layout + suffix, &Rename::from) == 0)
                renames.push_back({layout + suffix, layoutNameOf(qualifiedAs(rename)) + suffix});
        }
    }
}

void Renamer::apply(SceneWriter& writer, const std::filesystem::path& game, std::vector<Rename> renames) const
{
    std::erase_if(renames, [](const Rename& rename) { return qualifiedAs(rename) == rename.from; });
    const Program& program = *m_before.compilation.program;
    if (std::ranges::any_of(renames, [this](const Rename& rename) { return movesStartScene(rename); }) &&
        !setsStartScene(writer.draft())) {
        const auto* scene = std::get_if<ComponentId>(&*program.startScene);
        setStartScene(writer, game,
                      scene ? program[*scene].type->name
                            : program.prefabs[std::get<PrefabId>(*program.startScene)].name);
        return Renamer(m_reader).apply(writer, game, std::move(renames));
    }
    addLayoutRenames(renames);

    std::vector<RenamedDeclaration> renamed;
    std::map<FileId, Splices> splices;
    for (const Rename& rename : renames) {
        check(rename);
        renamed.push_back({&require(rename.from), rename.to});
        for (const SourceRange place : placesOf(*renamed.back().declaration)) {
            if (!documentOf(writer.draft(), (*sources())[place.file]))
                throw Refusal("A package uses {}, at {}.", rename.from, fileAndLine(*sources(), place));
            splices[place.file].replace((*sources())[place.file].text(), spanOf(place), rename.to);
        }
    }
    for (const auto& [file, ofFile] : splices) {
        const std::vector<Splice>& all = ofFile.all();
        if (const auto twice = std::ranges::adjacent_find(all, {}, &Splice::at); twice != all.end())
            throw Refusal("{} cannot take two new names.", twice->removed);
        writer.transaction().splice(documentOf(writer.draft(), (*sources())[file])->path, ofFile);
    }
    requireSameMeanings(m_before, indexDraft(writer.draft()), splices, renamed);
    for (const Rename& rename : renames)
        renameFileOf(writer.transaction(), rename);
}

} // namespace tidepool::authoring
