#include "editor/palette/image_files.h"

#include "core/authoring/code/renaming.h"
#include "core/authoring/files/image_lines.h"
#include "core/authoring/refusal.h"
#include "core/authoring/scenes/naming.h"
#include "core/lang/assets/assets.h"
#include "editor/project/workspace.h"
#include "editor/widgets/wording.h"

#include <QFile>

#include <algorithm>

namespace tidepool {
namespace {

namespace fs = std::filesystem;

/// The last of a file's names that the text uses, or else its first.
fs::path nameInUse(const std::vector<fs::path>& names, const Documents& documents)
{
    const std::vector<authoring::ImageLine> lines = authoring::findImageLines(documents.reader());
    const auto used = std::find_if(names.rbegin(), names.rend(), [&](const fs::path& name) {
        return std::ranges::count(lines, name, &authoring::ImageLine::file) > 0;
    });
    return used == names.rend() ? names.front() : *used;
}

/// Makes sure that the file has that name. With `dropsOthers`, copies under its other names go.
void settleOn(const fs::path& name, const std::vector<fs::path>& names, bool dropsOthers)
{
    for (auto other = names.rbegin(); other != names.rend(); ++other) {
        if (!QFile::exists(pathText(name)))
            QFile::copy(pathText(*other), pathText(name));
    }
    for (const fs::path& other : names) {
        if (dropsOthers && other != name && haveSameBytes(other, name))
            QFile::remove(pathText(other));
    }
}

/// Of the declarations that do not name one texture, such as a list, none would follow a rename.
void requireOnlyNamedByLines(const authoring::SceneReader& reader, const fs::path& file)
{
    const auto names = [&](const AssetPath& path) {
        return matchesGlob(path.pattern, file.lexically_relative(path.folder).generic_string());
    };
    if (std::ranges::count_if(reader.program().assets->paths, names) >
        std::ranges::count(authoring::findImageLines(reader), file, &authoring::ImageLine::file))
        throw authoring::Refusal(
            "An asset that is no single Texture, such as a list, uses {} by its file name.",
            file.filename().string());
}

} // namespace

ImageFiles::ImageFiles(Workspace& workspace) : m_workspace(workspace)
{
    connect(&workspace.documents(), &Documents::stateChanged, this, &ImageFiles::followText);
    connect(&workspace.project(), &Project::listingChanged, this, [this] { m_listedFor = nullptr; });
}

ImageFiles::~ImageFiles()
{
    // Edits that are kept for the next time may need either name.
    if (m_renamed.empty() || !m_workspace.documents().areEditsGivenUp())
        return;
    const Documents saved(m_workspace.documents().game());
    for (const Names& names : m_renamed)
        settleOn(nameInUse(names, saved), names, true);
}

const std::vector<GameImage>& ImageFiles::list()
{
    const Documents& documents = m_workspace.documents();
    if (std::exchange(m_listedFor, documents.reader().sharedProgram()) == m_listedFor)
        return m_listed;
    m_listed = imagesOf(documents);
    for (const Names& names : m_renamed) {
        const fs::path inUse = nameInUse(names, documents);
        std::erase_if(m_listed, [&](const GameImage& image) {
            return image.asset.empty() && image.file != inUse && std::ranges::count(names, image.file) > 0 &&
                   haveSameBytes(image.file, inUse);
        });
    }
    return m_listed;
}

std::vector<fs::path> ImageFiles::import(const std::vector<fs::path>& files)
{
    const Documents& documents = m_workspace.documents();
    std::vector<fs::path> copies;
    Edits edits;
    for (const fs::path& file : files)
        edits.emplace_back([&](authoring::SceneWriter& writer) {
            declareImage(writer, documents.game(), copies.emplace_back(importImage(documents, file)));
        });
    if (!m_workspace.editing().perform("Import " + counted(std::ssize(files), "Image", "Images"), edits))
        copies.clear();
    return copies;
}

void ImageFiles::rename(const GameImage& image, const QString& stem)
{
    const fs::path& game = m_workspace.documents().game();
    const fs::path renamed =
        image.file.parent_path() / (stem.toStdString() + image.file.extension().string());
    if (renamed == image.file)
        return;
    const auto known = std::ranges::find_if(
        m_renamed, [&](const Names& names) { return std::ranges::count(names, image.file) > 0; });
    const bool isSpareName = known != m_renamed.end() && std::ranges::count(*known, renamed) > 0 &&
                             haveSameBytes(image.file, renamed);

    const auto renameAsset = [&](authoring::SceneWriter& writer) {
        if (stem.contains('/') || stem.startsWith('.'))
            throw authoring::Refusal("The name of an image cannot hold a slash, or begin with a dot.");
        if (QFile::exists(pathText(renamed)) && !isSpareName)
            throw authoring::Refusal("There is already a file {}.", renamed.filename().string());
        requireOnlyNamedByLines(writer.reader(), image.file);
        const std::string name = authoring::identifierFor(stem.toStdString(), "image");
        if (!image.asset.empty() && name != lastPartOf(image.asset))
            authoring::Renamer(writer.reader()).apply(writer, game, {{image.asset, name}});
    };
    const auto renameFile = [&](authoring::SceneWriter& writer) {
        if (image.asset.empty())
            declareImage(writer, game, renamed);
        else
            authoring::repointImageLines(writer, image.file, renamed);
        if (QFile original(pathText(image.file)); !isSpareName && !original.copy(pathText(renamed)))
            throw authoring::Refusal("Cannot rename {}: {}.", image.file.filename().string(),
                                     original.errorString().toStdString());
        Names& names = known != m_renamed.end() ? *known : m_renamed.emplace_back(Names{image.file});
        names.push_back(renamed);
    };
    m_workspace.editing().perform("Rename " + pathText(image.file.filename()),
                                  Edits{renameAsset, renameFile});
}

void ImageFiles::replace(const GameImage& image, const fs::path& file)
{
    m_workspace.editing().perform(
        "Replace " + pathText(image.file.filename()), [&](authoring::SceneWriter& writer) {
            authoring::repointImageLines(writer, image.file, importImage(m_workspace.documents(), file));
        });
}

void ImageFiles::followText()
{
    const Documents& documents = m_workspace.documents();
    if (m_workspace.editing().isInGesture())
        return;
    for (const Names& names : m_renamed)
        settleOn(nameInUse(names, documents), names, !documents.isModified());
}

} // namespace tidepool
