#include "editor/project/documents.h"

#include "core/authoring/declarations.h"
#include "core/base/replace_file.h"
#include "core/lang/packages/package_list.h"
#include "core/runtime/game_files.h"
#include "editor/widgets/wording.h"

#include <QFileInfo>

#include <algorithm>
#include <ranges>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace tidepool {
namespace {

namespace fs = std::filesystem;

/// A large scene's syntax tree takes hundreds of megabytes. Once it is freed, glibc would keep them for
/// this thread, while the compiler's thread takes as many again.
void returnFreedMemory()
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

/// With what is left when the game's own declarations have errors.
std::shared_ptr<Vocabulary> readPackagesOnly(const Sources& game)
{
    Sources list;
    for (const FileId id : game.ids()) {
        if (packages::isPackageList(game[id]))
            list.add(game[id].name(), game[id].text(), SourceOrigin::Game, game[id].path());
    }
    std::shared_ptr<Vocabulary> vocabulary = Vocabulary::read(std::move(list));
    return vocabulary ? vocabulary : Vocabulary::read({});
}

} // namespace

Documents::Documents(fs::path game)
    : m_game(std::move(game)), m_isSingleFile(!QFileInfo(pathText(m_game)).isDir())
{
    readDisk();
    followDeclarations();
    returnFreedMemory();
}

fs::path Documents::folder() const
{
    return m_isSingleFile ? m_game.parent_path() : m_game;
}

const std::string* Documents::latestText(const fs::path& path) const
{
    if (const auto typed = std::ranges::find(m_typed.rbegin(), m_typed.rend(), path, &Typed::path);
        typed != m_typed.rend())
        return &typed->text;
    const authoring::Document* document = m_draft.find(path);
    return document ? &document->text : nullptr;
}

const std::string* Documents::savedText(const fs::path& path) const
{
    const auto saved = m_saved.find(path);
    return saved == m_saved.end() ? nullptr : &saved->second;
}

TextForm Documents::formOf(const fs::path& path) const
{
    const auto form = m_forms.find(path);
    return form == m_forms.end() ? TextForm() : form->second;
}

Sources Documents::sources() const
{
    return sourcesOf([](const authoring::Document& document) { return document.text; });
}

Sources Documents::sourcesOf(const std::function<std::string(const authoring::Document&)>& textOf) const
{
    std::vector<fs::path> paths;
    for (const auto& [path, document] : m_draft.documents())
        paths.push_back(path);
    sortGameFiles(paths);
    Sources sources;
    for (const fs::path& path : paths)
        sources.add(path.string(), textOf(*m_draft.find(path)), SourceOrigin::Game, path);
    return sources;
}

bool Documents::isModified(const fs::path& path) const
{
    const std::string* text = latestText(path);
    const std::string* saved = savedText(path);
    return text && saved ? *text != *saved : text || saved;
}

std::vector<fs::path> Documents::modifiedFiles() const
{
    std::vector<fs::path> files;
    std::ranges::copy_if(m_everEdited, std::back_inserter(files),
                         [this](const fs::path& path) { return isModified(path); });
    return files;
}

std::optional<QString> Documents::save()
{
    readDisk();
    if (!m_conflicts.empty())
        return QString("%1 has also changed on disk. Choose which version to keep.")
            .arg(pathText(m_conflicts.begin()->first.filename()));

    if (m_isGone) {
        m_saved.clear();
        for (const auto& [path, document] : m_draft.documents())
            m_everEdited.insert(path);
    }
    // Deleting comes last, since the text of such a file may have moved to one that cannot be written.
    std::vector<fs::path> files = modifiedFiles();
    std::ranges::stable_partition(files,
                                  [this](const fs::path& path) { return m_draft.find(path) != nullptr; });
    std::optional<QString> failure;
    for (const fs::path& path : files) {
        const authoring::Document* document = m_draft.find(path);
        std::error_code why;
        if (document)
            why = replaceFile(path, encodeText(document->text, formOf(path)), MissingFolders::AreMade);
        else
            fs::remove(path, why);
        if (why) {
            failure = QString("Cannot save %1: %2.").arg(shortPath(pathText(path)), toQString(why.message()));
            break;
        }
        noteSaved(path, document ? Contents(document->text) : std::nullopt);
    }
    if (m_isGone)
        readDisk();
    emit stateChanged();
    return failure;
}

void Documents::readDisk()
{
    emit aboutToMeetDisk();
    std::map<fs::path, Contents> onDisk;
    try {
        for (auto& [path, file] : readGameFiles(m_game)) {
            onDisk[path] = std::move(file.text);
            m_forms[path] = file.form;
        }
        m_readError.clear();
        m_isGone = false;
    } catch (const GameError& error) {
        m_readError = error.what();
        return readWhatIsLeft();
    }
    for (const auto& [path, text] : m_saved)
        onDisk.try_emplace(path);

    m_conflicts.clear();
    std::map<fs::path, Contents> newer;
    for (auto& [path, contents] : onDisk) {
        if (const auto saved = m_saved.find(path); saved != m_saved.end() && contents == saved->second)
            continue;
        const authoring::Document* ours = m_draft.find(path);
        const bool agrees = ours ? contents == ours->text : !contents;
        (isModified(path) && !agrees ? m_conflicts : newer)[path] = std::move(contents);
    }
    reload(std::move(newer));
}

void Documents::readWhatIsLeft()
{
    const auto isThere = [](const fs::path& path) { return QFileInfo::exists(pathText(path)); };
    m_isGone = !m_draft.documents().empty() &&
               std::ranges::none_of(m_draft.documents() | std::views::keys, isThere) &&
               std::ranges::none_of(m_saved | std::views::keys, isThere);
    m_conflicts.clear();
    for (const fs::path& path : modifiedFiles()) {
        try {
            std::string text = readTextFile(path).text;
            const auto isSame = [&](const std::string* known) { return known && *known == text; };
            if (!isSame(savedText(path)) && !isSame(latestText(path)))
                m_conflicts[path] = std::move(text);
        } catch (const FileError&) {
            continue; // There is no other version to choose.
        }
    }
    emit stateChanged();
}

std::vector<fs::path> Documents::conflicts() const
{
    std::vector<fs::path> files;
    for (const auto& [path, contents] : m_conflicts)
        files.push_back(path);
    return files;
}

void Documents::keepEdits()
{
    for (auto& [path, contents] : std::exchange(m_conflicts, {}))
        noteSaved(path, std::move(contents));
    emit stateChanged();
}

void Documents::takeDiskVersions()
{
    emit aboutToMeetDisk();
    reload(std::exchange(m_conflicts, {}));
}

void Documents::reload(std::map<fs::path, Contents> files)
{
    authoring::Change ofEdited;
    for (auto& [path, contents] : files) {
        const authoring::Document* ours = m_draft.find(path);
        if (!m_everEdited.contains(path)) {
            contents ? m_draft.load(path, *contents) : m_draft.forget(path);
        } else if (ours ? contents != ours->text : contents.has_value()) {
            const std::string_view before = ours ? std::string_view(ours->text) : std::string_view();
            ofEdited.push_back(
                {path, authoring::Splices::between(before, contents.value_or("")), !ours, !contents});
            m_draft.apply(ofEdited.back());
        }
        noteSaved(path, std::move(contents));
    }
    if (files.empty()) {
        emit stateChanged();
        return;
    }
    if (!ofEdited.empty())
        emit reloaded(ofEdited);
    followDeclarations();
    announce();
}

void Documents::rereadDeclarations()
{
    m_declarations = {};
    followDeclarations();
    emit changed();
}

void Documents::followDeclarations()
{
    Sources declarations = sourcesOf(authoring::declarationsOf);
    if (m_reader && declarations == m_declarations)
        return;
    m_declarations = declarations;
    if (std::shared_ptr<Vocabulary> vocabulary =
            Vocabulary::read(std::move(declarations), editorCompileOptions()))
        m_reader.emplace(m_draft, std::move(vocabulary));
    else if (!m_reader)
        m_reader.emplace(m_draft, readPackagesOnly(m_declarations));
    m_draft.loadPackages(*m_reader->program().sources);
}

void Documents::noteEdited(const authoring::Change& change)
{
    const auto deleted = std::ranges::find(change, true, &authoring::FileEdit::deletesFile);
    for (const authoring::FileEdit& edit : change) {
        m_everEdited.insert(edit.path);
        // A file that is renamed takes its form along.
        if (edit.makesFile && deleted != change.end())
            m_forms[edit.path] = formOf(deleted->path);
    }
}

void Documents::noteTyped(Typed typed)
{
    const fs::path path = typed.path;
    const bool wasModified = isModified(path);
    m_everEdited.insert(path);
    if (!m_typed.empty() && m_typed.back().run == typed.run)
        m_typed.pop_back();
    m_typed.push_back(std::move(typed));
    emit typedInto();
    if (isModified(path) != wasModified)
        emit stateChanged();
}

void Documents::noteSaved(const fs::path& path, Contents contents)
{
    if (contents)
        m_saved[path] = std::move(*contents);
    else
        m_saved.erase(path);
}

void Documents::announce()
{
    emit changed();
    emit stateChanged();
}

CompileOptions editorCompileOptions()
{
    return {.forgivesScenes = true};
}

} // namespace tidepool
