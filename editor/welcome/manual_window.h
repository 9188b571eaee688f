#pragma once

#include <QWidget>

namespace tidepool {

class ManualPage;

/// Where the manual of a program in `programFolder` is, whether that is installed or built in a checkout.
/// If there is none, where it would be installed.
QString manualFolderNear(const QString& programFolder);

/// The manual, to read beside the editor.
class ManualWindow final : public QWidget {
    Q_OBJECT

public:
    explicit ManualWindow(QString folder);

    /// Brings the window forward, on a page such as `first-scene.md`.
    void showPage(const QString& page);

private:
    QString m_folder;
    ManualPage* m_page;
};

} // namespace tidepool
