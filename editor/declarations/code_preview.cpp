#include "editor/declarations/code_preview.h"

#include "editor/theme/theme.h"
#include "editor/widgets/highlighter.h"

namespace tidepool {

CodePreview::CodePreview(int lines)
{
    constexpr int margin = 10;
    setObjectName("preview");
    setReadOnly(true);
    setFocusPolicy(Qt::NoFocus);
    setFont(codeFont());
    document()->setDocumentMargin(margin);
    setMinimumHeight(lines * (QFontMetrics(codeFont()).lineSpacing() + 1) + 2 * margin);
    new Highlighter(document());
}

} // namespace tidepool
