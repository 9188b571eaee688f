#pragma once

#include <QTextBrowser>

namespace tidepool {

/// A page of Markdown in the editor's theme. Links lead to other pages and their headings, as they do on the
/// web.
class ManualPage final : public QTextBrowser {
    Q_OBJECT

public:
    ManualPage();

    QVariant loadResource(int type, const QUrl& name) override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void follow(const QUrl& link);
    /// Qt reads Markdown into a page with no margins, no anchors and no colours.
    void dress();
    void fitPictures();
};

} // namespace tidepool
