#include "core/authoring/files/basics.h"

#include "core/authoring/files/appending.h"
#include "core/authoring/refusal.h"
#include "core/authoring/scenes/scene_files.h"
#include "core/base/file_names.h"
#include "core/lang/packages/package_list.h"
#include "core/lang/packages/source_folder.h"

#include <algorithm>

namespace tidepool::authoring {
namespace {

constexpr std::string_view keepingTheLook =
    R"(// The game's own views set the camera and the background, unless an entity has a Camera.
override void Basics.Filming.AimWithoutCamera() { })";

bool declaresView(const std::vector<syntax::Decl>& declarations)
{
    return std::ranges::any_of(declarations, [](const syntax::Decl& declaration) {
        const auto* routine = std::get_if<syntax::RoutineDecl>(&declaration.node);
        const auto* space = std::get_if<syntax::NamespaceDecl>(&declaration.node);
        return (routine && routine->kind == syntax::RoutineDecl::Kind::View) ||
               (space && declaresView(space->declarations));
    });
}

bool hasViews(const Draft& draft)
{
    Sources sources;
    Diagnostics unheard;
    return std::ranges::any_of(draft.documents(), [&](const auto& file) {
        return hasExtension(file.first, ".tide") &&
               declaresView(
                   syntax::parse(sources, sources.add({}, file.second.text), {}, unheard).declarations);
    });
}

} // namespace

bool hasBasics(const SceneReader& reader)
{
    return reader.vocabulary().hasNamespace("Basics.Filming");
}

std::string whyNoBasics(const SceneReader& reader, const std::filesystem::path& game)
{
    if (hasBasics(reader) || !reader.draft().find(game))
        return {};
    return fmt::format("A game of one file cannot use the basics package. Put {} into a folder of its own, "
                       "and open that folder.",
                       game.filename().string());
}

void addBasics(SceneWriter& writer, const std::filesystem::path& game)
{
    if (hasBasics(writer.reader()))
        return;
    if (const std::string why = whyNoBasics(writer.reader(), game); !why.empty())
        throw Refusal("{}", why);

    const std::filesystem::path list = findListFile(game).value_or(game / packages::listFileName);
    if (const Document* document = writer.draft().find(list)) {
        Sources sources;
        Diagnostics unheard;
        const auto entries =
            packages::parsePackageList(sources, sources.add({}, document->text), {}, unheard).entries;
        // The reader lags behind while the code has errors.
        if (std::ranges::any_of(entries, [](const auto& entry) { return entry.place.text == "basics"; }))
            return;
    }
    writer.flush();
    appendLine(writer.transaction(), list, "basics");
    if (hasViews(writer.draft()))
        addToGame(writer.transaction(), game, "basics.tide", keepingTheLook);
}

std::string basicEntityText(const SceneReader& reader, std::string_view name, std::string_view component,
                            std::string_view fields)
{
    const auto isNamesake = [&](const Program::Component& other) {
        return lastPartOf(other.type->name) == component && namespaceOf(other.type->name) != "Basics";
    };
    const bool isHidden = reader.vocabulary().declares(component) ||
                          std::ranges::any_of(reader.program().components, isNamesake);
    return fmt::format("using Basics;\n\nentity {}\n{{\n    Transform;\n    {}{}{};\n}}\n", name,
                       isHidden ? "Basics." : "", component,
                       fields.empty() ? "" : fmt::format(" {{ {} }}", fields));
}

} // namespace tidepool::authoring
