#pragma once

#include "editor/project/assets.h"

namespace tidepool {

class Workspace;

/// Imports, renames and replaces the game's images, each as one step of the history.
///
/// Only text can be undone, so a renamed file is copied, and has every name that the saved or the
/// unsaved text uses. Its spare names go when the game is saved or closed.
class ImageFiles final : public QObject {
    Q_OBJECT

public:
    explicit ImageFiles(Workspace& workspace);
    ~ImageFiles() override;

    /// Without the spare names.
    const std::vector<GameImage>& list();

    /// Returns the copies in the game; none if it was refused.
    std::vector<std::filesystem::path> import(const std::vector<std::filesystem::path>& files);
    /// The file gets the name `stem`, and its asset one like it.
    void rename(const GameImage& image, const QString& stem);
    /// Makes the image's asset show another file.
    void replace(const GameImage& image, const std::filesystem::path& file);

private:
    /// Those that one file has had, the first one first.
    using Names = std::vector<std::filesystem::path>;

    void followText();

    Workspace& m_workspace;
    std::vector<Names> m_renamed;
    std::vector<GameImage> m_listed;
    /// That of the reader they were listed with; null if they are out of date.
    std::shared_ptr<const Program> m_listedFor;
};

} // namespace tidepool
