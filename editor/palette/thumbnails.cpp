#include "editor/palette/thumbnails.h"

#include "core/lang/packages/package_list.h"
#include "editor/palette/catalog.h"
#include "editor/project/workspace.h"
#include "editor/widgets/background.h"

#include <algorithm>

namespace tidepool {
namespace {

Sources gameOfOnlyBasics()
{
    Sources sources;
    sources.add("game.tide", "prefab Main { }");
    sources.add(std::string(packages::listFileName), "basics");
    return sources;
}

/// Null if nothing shows.
QImage closeUpIn(const QImage& picture)
{
    const QImage alphas = picture.convertToFormat(QImage::Format_Alpha8);
    const auto rowAt = [&](int y) {
        return std::span(alphas.constScanLine(y), static_cast<std::size_t>(alphas.width()));
    };
    uchar strongest = 0;
    for (int y = 0; y < alphas.height(); ++y)
        strongest = std::max(strongest, std::ranges::max(rowAt(y)));
    QRect solid;
    for (int y = 0; y < alphas.height(); ++y) {
        for (int x = 0; x < alphas.width(); ++x) {
            if (rowAt(y)[x] > strongest * 2 / 3)
                solid |= QRect(x, y, 1, 1);
        }
    }
    if (solid.isEmpty())
        return {};
    const int height = std::max(solid.height() * 4 / 3, solid.width());
    const QSize margin = QSize(3 * height - solid.width(), height - solid.height()) / 2;
    return picture.convertToFormat(QImage::Format_ARGB32_Premultiplied)
        .copy(solid.adjusted(-margin.width(), -margin.height(), margin.width(), margin.height()));
}

} // namespace

Thumbnails::Thumbnails(Workspace& workspace) : m_workspace(workspace)
{
    m_painter.setThreadPriority(QThread::LowPriority);
}

Thumbnails::~Thumbnails()
{
    m_stop.request_stop();
    m_painter.waitForDone();
}

void Thumbnails::update(std::span<const PaletteItem> items)
{
    if (m_isBusy)
        return;
    // Code with errors can draw nothing, and its last pictures are better than none.
    const Project& project = m_workspace.project();
    const bool compiles =
        project.lastGoodProgram() && project.lastGoodProgram()->sources == project.sources();

    QHash<QString, Kept> stillUsed;
    std::vector<PaletteItem> images;
    std::vector<PaletteItem> ofGame;
    std::vector<PaletteItem> elsewhere;
    for (const PaletteItem& item : items) {
        if (!item.isPlaceable() || (stillUsed[item.id] = m_kept.value(item.id)).look == item.look)
            continue;
        if (item.image || item.sitsElsewhere || compiles) {
            // The other thread must hold nothing that leads into the workspace.
            (item.image           ? images
             : item.sitsElsewhere ? elsewhere
                                  : ofGame)
                .push_back({.id = item.id,
                            .sitter = item.sitter,
                            .look = item.look,
                            .scene = item.scene,
                            .image = item.image});
        }
    }
    m_kept = std::move(stillUsed);
    if (images.empty() && ofGame.empty() && elsewhere.empty())
        return;

    m_isBusy = true;
    runInBackground(m_painter,
                    [this, images, ofGame, elsewhere,
                     game = ofGame.empty() ? Sources() : sourcesForDrawing(m_workspace, ofGame)]() mutable {
                        for (const PaletteItem& item : images) {
                            Portrait portrait;
                            if (!m_stop.stop_requested())
                                readPicture(item.image->file, portrait.picture, portrait.extent);
                            deliver(item, portrait);
                        }
                        drawWith(std::move(game), ofGame);
                        drawWith(gameOfOnlyBasics(), elsewhere);
                        QMetaObject::invokeMethod(
                            this,
                            [this] {
                                m_isBusy = false;
                                emit finished();
                            },
                            Qt::QueuedConnection);
                    });
}

void Thumbnails::drawWith(Sources game, const std::vector<PaletteItem>& items)
{
    if (items.empty() || m_stop.stop_requested())
        return;
    std::vector<Sitter> sitters;
    std::ranges::transform(items, std::back_inserter(sitters), &PaletteItem::sitter);
    drawPortraits(std::move(game), sitters, m_stop.get_token(),
                  [&](std::size_t index, const Portrait& portrait) { deliver(items[index], portrait); });
}

void Thumbnails::deliver(const PaletteItem& item, const Portrait& portrait)
{
    QMetaObject::invokeMethod(
        this,
        [this, id = item.id, kept = Kept{item.look, portrait, closeUpIn(portrait.picture)}] {
            m_kept[id] = kept;
            emit drawn(id);
        },
        Qt::QueuedConnection);
}

} // namespace tidepool
