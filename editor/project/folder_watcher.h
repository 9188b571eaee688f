#pragma once

#include "core/lang/assets/asset_files.h"
#include "core/lang/compile.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace tidepool {

/// Tells when other programs change the files of a game or of its packages.
class FolderWatcher final : public QObject {
    Q_OBJECT

public:
    explicit FolderWatcher(std::filesystem::path game);

    /// Also watches the packages and assets that a compilation used.
    void follow(const Compilation& compilation);
    /// Whether a change was seen, and is about to be announced.
    bool isPending() const { return m_quietPeriod.isActive(); }

signals:
    void changed();
    /// Some file came or went, which need not concern the code.
    void listingChanged();

private:
    QStringList pathsToWatch() const;
    void watchAnew();

    std::filesystem::path m_game;
    QStringList m_packages;
    std::vector<AssetPath> m_assets;
    QFileSystemWatcher m_watcher;
    QStringList m_watched;
    QTimer m_quietPeriod;
};

} // namespace tidepool
