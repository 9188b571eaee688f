#include "editor/palette/portraits.h"

#include "core/runtime/draw/footprint.h"
#include "core/runtime/game.h"
#include "core/runtime/natives/all_natives.h"
#include "editor/project/documents.h"
#include "renderer/painting/offscreen_surface.h"
#include "renderer/painting/text/text_shaper.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>

namespace tidepool {
namespace {

constexpr std::chrono::milliseconds longestSitting{1000};
constexpr float portraitSide = 256;

std::string sittingName(std::size_t index)
{
    return fmt::format("PaletteSitting{}", index);
}

/// A scene by the name of sittingName. Only a `local scene` can start a game without a match.
std::string sittingCode(const Sitter& sitter, std::size_t index)
{
    const std::size_t headerEnd = sitter.text.starts_with("using ") ? sitter.text.find("\nentity ") : 0;
    const std::string name = sittingName(index);
    std::string code = fmt::format("{}\nprefab {}{}\n{{\n{}\n}}\n", sitter.text.substr(0, headerEnd), name,
                                   sitter.isLocal ? "Layout" : "", sitter.text.substr(headerEnd));
    if (sitter.isLocal)
        code += fmt::format(
            "local scene {0} {{ }}\nlocal event(Spawned) Load{0}(with {0}) {{ Scene.Load({0}Layout); }}\n",
            name);
    return code;
}

/// What a frame drew for some entities, with no background and no clips.
class Cutout {
public:
    /// It leaves out what `fixed` has in the very same place. That may be null.
    Cutout(const DrawList& frame, const std::set<EntityRef>& owners, const Cutout* fixed = nullptr)
    {
        m_list.images = frame.images;
        DrawLayer& layer = m_list.world;
        layer.characters = frame.world.characters;
        layer.vertices = frame.world.vertices;
        layer.indices = frame.world.indices;
        layer.clears.emplace_back();
        layer.batches.push_back({.kind = BatchKind::Clears, .count = 1});

        for (const DrawBatch& batch : frame.world.batches) {
            const auto keep = [&](const auto& from, auto& to, auto ownerOf, auto boundsOf) {
                const auto first = static_cast<std::uint32_t>(to.size());
                for (const auto& command : std::span(from).subspan(batch.first, batch.count)) {
                    if (!owners.contains(std::invoke(ownerOf, command)))
                        continue;
                    const Bounds bounds = std::invoke(boundsOf, command);
                    const std::array place{bounds.min.x, bounds.min.y, bounds.max.x, bounds.max.y};
                    if (fixed && fixed->m_places.contains(place))
                        continue;
                    to.push_back(command);
                    m_places.insert(place);
                    m_bounds.add(bounds);
                }
                if (to.size() > first)
                    layer.batches.push_back({batch.kind, batch.blend, Bounds::everything(), batch.texture,
                                             first, static_cast<std::uint32_t>(to.size()) - first});
            };
            switch (batch.kind) {
            case BatchKind::Clears: break;
            case BatchKind::Shapes:
                keep(frame.world.shapes, layer.shapes, &ShapeCommand::owner, &ShapeCommand::bounds);
                break;
            case BatchKind::Texts:
                keep(frame.world.texts, layer.texts, &TextCommand::owner, &TextCommand::bounds);
                break;
            case BatchKind::Meshes:
                keep(frame.world.meshes, layer.meshes, &MeshCommand::owner,
                     [&](const MeshCommand& mesh) { return Footprint(mesh, frame.world).bounds(); });
                break;
            }
        }
    }

    /// On the frame's screen.
    const Bounds& bounds() const { return m_bounds; }

    /// Of just those bounds, which must not be empty.
    QImage paint(OffscreenSurface& surface) &&
    {
        DrawLayer& layer = m_list.world;
        for (ShapeCommand& shape : layer.shapes)
            shape.center -= m_bounds.min;
        for (TextCommand& text : layer.texts)
            text.origin -= m_bounds.min;
        for (ScreenVertex& vertex : layer.vertices)
            vertex.position -= m_bounds.min;
        const Float2 size = m_bounds.max - m_bounds.min;
        const float scale = portraitSide / std::max(size.x, size.y);
        m_list.screenSize = {std::max(size.x, 1 / scale), std::max(size.y, 1 / scale)};

        // The renderer's pictures are opaque. How much of a white background shows through gives the alpha.
        const auto over = [&](std::uint8_t level) {
            layer.clears.front().color = {level, level, level, 255};
            return surface.capture(m_list, scale).convertToFormat(QImage::Format_ARGB32_Premultiplied);
        };
        QImage picture = over(0);
        const QImage onWhite = over(255);
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 0; x < picture.width(); ++x) {
                const QRgb color = picture.pixel(x, y);
                const int cover = std::min(255, 255 - (qGreen(onWhite.pixel(x, y)) - qGreen(color)));
                picture.setPixel(x, y,
                                 qRgba(qRed(color), qGreen(color), qBlue(color),
                                       std::max({cover, qRed(color), qGreen(color), qBlue(color)})));
            }
        }
        return picture;
    }

private:
    DrawList m_list;
    Bounds m_bounds;
    std::set<std::array<float, 4>> m_places;
};

/// Those that a sitting's prefab made, as against any that the game's handlers added.
std::set<EntityRef> entitiesOfSitting(Game& game, const std::string& name)
{
    std::set<EntityRef> found;
    const std::shared_ptr<const EntityList> entities = game.entities();
    for (const code::WorldKind world : {code::WorldKind::Match, code::WorldKind::Local}) {
        for (const EntityList::Row& row : entities->rowsOf(world)) {
            if (row.authored && game.program().prefabs[row.authored->prefab].name.starts_with(name))
                found.insert({world, row.entity});
        }
    }
    return found;
}

class Studio {
public:
    explicit Studio(std::shared_ptr<const Program> program)
        : m_program(std::move(program)),
          m_executable(std::make_shared<const Executable>(m_program, allNatives(), Optimize::No))
    {}

    Portrait draw(const Sitter& sitter, const std::string& scene, const std::stop_token& stop)
    {
        Game game(m_program, {.threading = {.threads = 1},
                              .startScene = scene,
                              .textMeasurer = &TextShaper::shared(),
                              .executable = m_executable,
                              .keepsProvenance = true});
        game.limitTime(longestSitting);
        const std::stop_callback onStop(stop, [&] { game.interrupt("the palette no longer needs it"); });
        game.start();
        // The first frame tells the game's zoom, for views that draw in pixels too.
        const Camera camera{sitter.position, game.frame(0, {}, FrameMode::Preview)->gameCamera.size};
        const auto frameThrough = [&](const Camera& through) {
            game.lookThrough(&through);
            return game.frame(0, {}, FrameMode::Preview);
        };
        const std::shared_ptr<const DrawList> frame = frameThrough(camera);
        // What stays put when the camera moves, such as a gauge, is no part of the entity's figure.
        const std::shared_ptr<const DrawList> aside =
            frameThrough({camera.center + std::max(camera.size / 7, 7.0F), camera.size});
        if (game.fault())
            return {};

        const std::set<EntityRef> owners = entitiesOfSitting(game, scene);
        const Cutout fixed(*aside, owners);
        Cutout cutout(*frame, owners, &fixed);
        if (cutout.bounds().isEmpty())
            return {};
        const Bounds extent =
            Camera{{0, 0}, camera.size}.worldToScreen(frame->screenSize).inverse().bounds(cutout.bounds());
        if (!m_surface)
            m_surface.emplace();
        return {std::move(cutout).paint(*m_surface),
                QRectF(QPointF(extent.min.x, extent.min.y), QPointF(extent.max.x, extent.max.y))};
    }

private:
    std::shared_ptr<const Program> m_program;
    std::shared_ptr<const Executable> m_executable;
    std::optional<OffscreenSurface> m_surface;
};

} // namespace

void drawPortraits(Sources game, std::span<const Sitter> sitters, const std::stop_token& stop,
                   const std::function<void(std::size_t index, const Portrait& portrait)>& take)
{
    for (std::size_t index = 0; index < sitters.size(); ++index)
        game.add(sittingName(index) + ".tide", sittingCode(sitters[index], index));
    const std::shared_ptr<const Program> program = compile(std::move(game), editorCompileOptions()).program;

    std::optional<Studio> studio;
    if (program && program->cDeclarations.empty() && !stop.stop_requested())
        studio.emplace(program);
    for (std::size_t index = 0; index < sitters.size(); ++index) {
        Portrait portrait;
        try {
            if (studio && !stop.stop_requested())
                portrait = studio->draw(sitters[index], sittingName(index), stop);
        } catch (const std::runtime_error&) {
            // A scene that cannot start, or a machine that cannot draw off screen, leaves the item its icon.
            portrait = {};
        }
        if (stop.stop_requested())
            return;
        take(index, portrait);
    }
}

} // namespace tidepool
