#include "core/authoring/draft.h"

#include "core/authoring/refusal.h"

#include <utility>

namespace tidepool::authoring {
namespace {

std::vector<PrefabSource> prefabsIn(const std::map<std::filesystem::path, Document>& documents)
{
    std::vector<PrefabSource> all;
    for (const auto& [path, document] : documents) {
        for (const PrefabText& prefab : document.outline.prefabs)
            all.push_back({&document, &prefab});
    }
    return all;
}

} // namespace

Change inverseOf(const Change& change)
{
    Change back;
    for (auto edit = change.rbegin(); edit != change.rend(); ++edit)
        back.push_back({edit->path, edit->splices.inverse(), edit->deletesFile, edit->makesFile});
    return back;
}

void Draft::load(const std::filesystem::path& path, std::string text)
{
    Outline outline = outlineOf(text);
    m_documents[path] = {path, std::move(text), std::move(outline)};
}

void Draft::loadPackages(const Sources& sources)
{
    m_packageDocuments.clear();
    for (const FileId id : sources.ids()) {
        const SourceFile& file = sources[id];
        if (file.origin() == SourceOrigin::Package && file.text().find("prefab") != std::string::npos)
            m_packageDocuments[file.name()] = {file.name(), file.text(), outlineOf(file.text()), true};
    }
}

void Draft::apply(const FileEdit& edit)
{
    if (edit.deletesFile) {
        forget(edit.path);
    } else if (edit.makesFile) {
        load(edit.path, edit.splices.appliedTo({}));
    } else {
        Document& document = m_documents.at(edit.path);
        document.text = edit.splices.appliedTo(document.text);
        document.outline = outlineAfter(std::move(document.outline), edit.splices, document.text);
    }
}

void Draft::apply(const Change& change)
{
    for (const FileEdit& edit : change)
        apply(edit);
}

const Document* Draft::find(const std::filesystem::path& path) const
{
    const auto found = m_documents.find(path);
    return found == m_documents.end() ? nullptr : &found->second;
}

std::vector<PrefabSource> Draft::prefabs() const
{
    return prefabsIn(m_documents);
}

std::vector<PrefabSource> Draft::packagePrefabs() const
{
    return prefabsIn(m_packageDocuments);
}

PrefabSource Draft::findPrefab(std::string_view qualifiedName) const
{
    for (const auto* documents : {&m_documents, &m_packageDocuments}) {
        for (const auto& [path, document] : *documents) {
            for (const PrefabText& prefab : document.outline.prefabs) {
                if (prefab.name == qualifiedName)
                    return {&document, &prefab};
            }
        }
    }
    return {};
}

PrefabSource Draft::findPrefab(const NameScope& scope, std::string_view written) const
{
    for (const std::string& name : scope.meaningsOf(written)) {
        if (const PrefabSource found = findPrefab(name))
            return found;
    }
    return {};
}

void Transaction::splice(const std::filesystem::path& path, Splices splices)
{
    if (!splices.isEmpty())
        make({path, std::move(splices)});
}

void Transaction::makeFile(const std::filesystem::path& path, std::string text)
{
    if (m_draft.find(path))
        throw Refusal("There is already a file {}.", path.filename().string());
    FileEdit edit{.path = path, .makesFile = true};
    edit.splices.insert(0, std::move(text));
    make(std::move(edit));
}

void Transaction::deleteFile(const std::filesystem::path& path)
{
    if (const Document* document = m_draft.find(path))
        make({.path = path, .splices = Splices::between(document->text, {}), .deletesFile = true});
}

Change Transaction::commit()
{
    return std::exchange(m_change, {});
}

void Transaction::make(FileEdit edit)
{
    m_draft.apply(edit);
    m_change.push_back(std::move(edit));
}

} // namespace tidepool::authoring
