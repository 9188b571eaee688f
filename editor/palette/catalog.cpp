#include "editor/palette/catalog.h"

#include "core/authoring/declarations.h"
#include "core/authoring/files/basics.h"
#include "core/base/hasher.h"
#include "core/lang/assets/assets.h"
#include "editor/palette/spawned_kinds.h"
#include "editor/project/scene/places.h"
#include "editor/project/workspace.h"
#include "editor/widgets/wording.h"

#include <QDateTime>
#include <QFileInfo>
#include <fmt/format.h>

#include <array>

namespace tidepool {
namespace {

struct Basic {
    const char* component;
    const char* iconName;
    const char* explanation;
};

constexpr std::array basicItems{
    Basic{"Circle", "circle", "A filled circle"},
    Basic{"Box", "square", "A filled rectangle"},
    Basic{"Sprite", "image", "An image, which you choose in the inspector"},
    Basic{"Label", "fonts", "Text in the world"},
    Basic{"Camera", "camera-video", "Chooses what the window shows, and its background"},
};

/// Adds a prefab, and those that it holds instances of at any depth.
void collectNested(const authoring::Draft& draft, authoring::PrefabSource source,
                   std::map<std::string, authoring::PrefabSource>& found)
{
    if (!source || !found.emplace(source.prefab->name, source).second)
        return;
    const auto search = [&](auto& self, const authoring::Block& block) -> void {
        if (!block.base.empty())
            collectNested(draft, draft.findPrefab(source.prefab->scope, block.base), found);
        for (const authoring::Block& child : block.children)
            self(self, child);
    };
    search(search, source.prefab->root);
}

/// Of all that decides how things look, other than the insides of prefabs.
std::uint64_t digestOfCode(Workspace& workspace)
{
    Hasher hasher;
    for (const auto& [path, document] : workspace.reader().draft().documents())
        hasher.addText(authoring::declarationsOf(document));
    const Program& declared = workspace.reader().program();
    hasher.add(declared.assets->digest);
    for (const FileId id : declared.sources->ids()) {
        if ((*declared.sources)[id].origin() == SourceOrigin::Package)
            hasher.addText((*declared.sources)[id].text());
    }
    return hasher.digest();
}

class Catalog {
public:
    explicit Catalog(Workspace& workspace)
        : m_workspace(workspace),
          m_reader(workspace.reader()),
          m_program(workspace.project().lastGoodProgram()),
          m_code(digestOfCode(workspace)),
          m_whyNoBasics(toQString(authoring::whyNoBasics(m_reader, workspace.documents().game())))
    {}

    std::vector<PaletteItem> items;

    void addBasics()
    {
        const auto prepare = [game = m_workspace.documents().game()](authoring::SceneWriter& writer) {
            authoring::addBasics(writer, game);
        };
        const bool lacksBasics = !authoring::hasBasics(m_reader);
        for (const auto& [component, iconName, explanation] : basicItems) {
            PaletteItem& item = add(PaletteSection::Basics, component, component, iconName);
            item.explanation = QString(explanation) + (lacksBasics && m_whyNoBasics.isEmpty()
                                                           ? ". It brings the basics package into the game."
                                                           : ".");
            item.placeable = {component, authoring::basicEntityText(m_reader, component, component), prepare};
            item.obstacle = m_whyNoBasics;
            item.sitter = {item.placeable.text};
            item.sitsElsewhere = lacksBasics;
            item.look = lacksBasics ? 1 : m_code;
        }
    }

    void addSpawned()
    {
        if (!m_program)
            return;
        for (const SpawnedKind& kind : findSpawnedKinds(*m_program, m_reader)) {
            const QString traits = toQString(fmt::to_string(fmt::join(kind.traits, ", ")));
            const QString name = toQString(kind.name);
            PaletteItem& item = add(PaletteSection::Spawned, toQString(kind.text), name, "code-slash");
            item.detail = traits;
            item.spawnedAt = {m_program->sources, kind.spawnedAt};
            item.explanation = QString("As the code spawns it at %1:\n%2")
                                   .arg(item.spawnedAt.fileAndLine(), toQString(kind.text).trimmed());
            item.placeable = {name, kind.text};
            item.obstacle = kind.hasLocalComponent ? whyNotLocal(name) : QString();
            item.sitter = {kind.text, kind.position, kind.isSpawnedLocally};
            item.look = m_code;
        }
    }

    void addPrefab(const SceneListing& listing)
    {
        const authoring::Draft& draft = m_reader.draft();
        const authoring::Node root = *m_reader.find({listing.name});
        const std::optional<glm::vec3> position = authoredPositionOf(m_reader, root);
        const std::optional<PrefabId> compiled =
            m_program ? m_program->prefabs.find(listing.name) : std::nullopt;
        const bool isLocal = compiled && m_program->prefabs[*compiled].isLocalOnly;

        const QString name = toQString(lastPartOf(listing.name));
        PaletteItem& item = add(PaletteSection::Prefabs, toQString(listing.name), name, "boxes");
        item.detail = toQString(namespaceOf(listing.name));
        item.explanation = QString("An instance of the prefab in %1.")
                               .arg(pathText(root.source().document->path.filename()));
        item.scene = listing;
        // Without a place of its own, an instance could not be put anywhere.
        item.placeable = {name, fmt::format("entity {} : {} {{{} }}\n", lastPartOf(listing.name),
                                            listing.name, position ? "" : " Transform;")};
        item.obstacle = listing.name == m_workspace.scene().name()
                            ? QString("%1 is open, and cannot hold itself.").arg(name)
                        : isLocal ? whyNotLocal(name)
                                  : QString();
        item.sitter = {item.placeable.text, glm::vec2(position.value_or(glm::vec3(0))), isLocal};

        std::map<std::string, authoring::PrefabSource> nested;
        collectNested(draft, root.source(), nested);
        Hasher look;
        look.add(m_code);
        for (const auto& [nestedName, source] : nested)
            look.add(source.prefab->root.revision);
        item.look = look.digest();
    }

    void addImages(std::span<const GameImage> images)
    {
        std::set<std::string> taken;
        std::set<QString> listed;
        for (const GameImage& image : images) {
            const QFileInfo file(pathText(image.file));
            const QString path = pathText(image.file.lexically_relative(m_workspace.documents().folder()));
            // A tile stays the same, and held, when its first stamp gives the file an asset.
            const bool isFirstOfFile = listed.insert(path).second;
            PaletteItem& item =
                add(PaletteSection::Images, isFirstOfFile ? path : path + ' ' + toQString(image.asset),
                    file.completeBaseName(), "image");
            item.image = image;
            item.isMissing = !file.isFile();
            item.detail = item.isMissing ? "missing" : "";
            item.explanation =
                item.isMissing
                    ? path + " is missing. Put it back, or choose Replace File."
                    : QString("A sprite of %1%2.")
                          .arg(path,
                               image.asset.empty() ? "" : ", which code knows as " + toQString(image.asset));
            item.placeable = spriteOf(m_workspace.documents(), image, taken);
            item.obstacle = m_whyNoBasics;
            item.look = item.isMissing ? 1 : qHashMulti(0, file.size(), file.lastModified());
        }
    }

    void addScene(const SceneListing& listing)
    {
        PaletteItem& item = add(PaletteSection::Scenes, toQString(listing.name),
                                toQString(lastPartOf(listing.name)), listing.isStart ? "flag" : "collection");
        QStringList states;
        if (listing.isStart)
            states << "start";
        if (listing.name == m_workspace.scene().name())
            states << "open";
        item.detail = states.join(", ");
        item.explanation = "Double-click to open it.";
        item.scene = listing;
    }

private:
    PaletteItem& add(PaletteSection section, const QString& id, const QString& name, const QString& iconName)
    {
        return items.emplace_back(PaletteItem{.section = section,
                                              .id = QString::number(static_cast<int>(section)) + id,
                                              .name = name,
                                              .iconName = iconName});
    }

    /// Empty if the open scene is a local one.
    QString whyNotLocal(const QString& name) const
    {
        const std::optional<ComponentId> scene = m_reader.program().findComponent(m_workspace.scene().name());
        return scene && m_reader.program()[*scene].isLocal
                   ? QString()
                   : QString("%1 has a local component, so it can only be placed in a local scene.")
                         .arg(name);
    }

    Workspace& m_workspace;
    const authoring::SceneReader& m_reader;
    std::shared_ptr<const Program> m_program;
    std::uint64_t m_code;
    QString m_whyNoBasics;
};

} // namespace

std::vector<PaletteItem> listPaletteItems(Workspace& workspace, std::span<const GameImage> images)
{
    const std::vector<SceneListing> scenes = listScenes(workspace);
    Catalog catalog(workspace);
    catalog.addBasics();
    catalog.addSpawned();
    for (const SceneListing& listing : scenes) {
        if (!listing.isScene())
            catalog.addPrefab(listing);
    }
    catalog.addImages(images);
    for (const SceneListing& listing : scenes) {
        if (listing.isScene())
            catalog.addScene(listing);
    }
    return std::move(catalog.items);
}

Sources sourcesForDrawing(Workspace& workspace, std::span<const PaletteItem> items)
{
    const authoring::Draft& draft = workspace.reader().draft();
    std::map<std::string, authoring::PrefabSource> used;
    for (const PaletteItem& item : items) {
        if (item.scene)
            collectNested(draft, draft.findPrefab(item.scene->name), used);
    }
    std::set<const authoring::Document*> whole;
    for (const auto& [name, source] : used)
        whole.insert(source.document);
    return workspace.documents().sourcesOf([&](const authoring::Document& document) {
        return whole.contains(&document) ? document.text : authoring::declarationsOf(document);
    });
}

} // namespace tidepool
