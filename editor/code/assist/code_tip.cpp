#include "editor/code/assist/code_tip.h"

#include "editor/code/source_view.h"
#include "editor/theme/colors.h"
#include "editor/theme/theme.h"
#include "editor/widgets/wording.h"

#include <QRegularExpression>

namespace tidepool {
namespace {

constexpr int widestTip = 620;

} // namespace

CodeTip::CodeTip(SourceView& view, const char* name) : QLabel(&view), m_view(view)
{
    setObjectName(name);
    setLook(this, "popup");
    setTextFormat(Qt::RichText);
    setAlignment(Qt::AlignTop);
    setMargin(7);
    setIndent(0);
    setFont(interfaceFont(12));
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

void CodeTip::showAt(int position, const QString& html)
{
    setText(html);
    ensurePolished();
    setWordWrap(false);
    const int width = std::min({sizeHint().width() + 2, widestTip, m_view.width()});
    setWordWrap(true);
    resize(width, std::min(heightForWidth(width), m_view.height()));
    placeByLine(*this, m_view, position, Qt::TopEdge, margin());
    show();
    raise();
}

QString tipParagraph(std::string_view text, const QColor& color)
{
    if (text.empty())
        return {};
    static const QRegularExpression quotedCode("`([^`]+)`");
    const QString inCodeFont =
        QString(R"(<span style="font-family:'%1'">\1</span>)").arg(QFontInfo(codeFont()).family());
    return QString("<p style='margin:3px 0; color:%1'>%2</p>")
        .arg(color.name(), toQString(text).toHtmlEscaped().replace(quotedCode, inCodeFont));
}

QString tipSignature(std::string_view signature, std::pair<std::size_t, std::size_t> bold)
{
    const auto part = [&](std::size_t begin, std::size_t size) {
        return toQString(signature.substr(begin, size)).toHtmlEscaped();
    };
    return QString("<p style=\"margin:3px 0; font-family:'%1'\">%2<b style='color:%3'>%4</b>%5</p>")
        .arg(QFontInfo(codeFont()).family(), part(0, bold.first), colors().accent.name(),
             part(bold.first, bold.second), part(bold.first + bold.second, std::string_view::npos));
}

void placeByLine(QWidget& popup, const SourceView& view, int position, Qt::Edge side, int indent)
{
    const QRect line = view.rectAt(position);
    const int above = line.top() - 2 - popup.height();
    const int below = line.bottom() + 3;
    const int overflow = below + popup.height() - view.height();
    const bool fits = side == Qt::TopEdge ? above >= 0 : overflow <= 0;
    const bool isAbove = fits ? side == Qt::TopEdge : -above < overflow;
    popup.move(std::max(0, std::min(line.left() - indent, view.width() - popup.width())),
               isAbove ? above : below);
}

} // namespace tidepool
