#pragma once

#include <QLabel>

#include <string_view>

namespace tidepool {

class SourceView;

/// A note that floats over the code, and takes neither the focus nor the mouse.
class CodeTip final : public QLabel {
public:
    CodeTip(SourceView& view, const char* name);

    /// Above the line if there is room, so that it hides nothing that is still to be typed.
    void showAt(int position, const QString& html);

private:
    SourceView& m_view;
};

// These escape their text.
QString tipParagraph(std::string_view text, const QColor& color);
/// `bold` is a part of the signature, as its first byte and size.
QString tipSignature(std::string_view signature, std::pair<std::size_t, std::size_t> bold = {});

/// Puts a child of the view next to the line of a position, on the side that is wanted if it fits.
void placeByLine(QWidget& popup, const SourceView& view, int position, Qt::Edge side, int indent = 0);

} // namespace tidepool
