#pragma once

#include "editor/palette/palette_item.h"

#include <QHash>
#include <QThreadPool>

namespace tidepool {

/// The pictures of the palette's items. They are drawn on a thread of their own, and kept until an
/// item's look changes. Even then the old one serves until the new one is there.
class Thumbnails final : public QObject {
    Q_OBJECT

public:
    explicit Thumbnails(Workspace& workspace);
    ~Thumbnails() override;

    Portrait of(const PaletteItem& item) const { return m_kept.value(item.id).portrait; }
    /// A wide strip of that picture, whose middle square just holds its solid part. A glow may run off it.
    QImage closeUpOf(const PaletteItem& item) const { return m_kept.value(item.id).closeUp; }
    bool isBusy() const { return m_isBusy; }

    /// Starts on those that are missing or out of date, and forgets those of other items.
    /// Does nothing while it is busy.
    void update(std::span<const PaletteItem> items);

signals:
    void drawn(const QString& id);
    /// It is no longer busy.
    void finished();

private:
    struct Kept {
        std::uint64_t look = 0;
        Portrait portrait;
        QImage closeUp;
    };

    /// These two run on the other thread.
    void drawWith(Sources game, const std::vector<PaletteItem>& items);
    void deliver(const PaletteItem& item, const Portrait& portrait);

    Workspace& m_workspace;
    QHash<QString, Kept> m_kept;
    bool m_isBusy = false;
    std::stop_source m_stop;
    QThreadPool m_painter;
};

} // namespace tidepool
