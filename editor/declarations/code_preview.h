#pragma once

#include <QPlainTextEdit>

namespace tidepool {

/// A few lines of Tide, coloured, that can only be read.
class CodePreview final : public QPlainTextEdit {
public:
    explicit CodePreview(int lines);

    QSize sizeHint() const override { return minimumSize(); }
};

} // namespace tidepool
