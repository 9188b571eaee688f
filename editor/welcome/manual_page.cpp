#include "editor/welcome/manual_page.h"

#include "editor/theme/switching.h"
#include "editor/theme/theme.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

#include <algorithm>
#include <vector>

namespace tidepool {
namespace {

constexpr int manualMargin = 28;
/// Marks a page that has been dressed, in the format of its root frame.
constexpr int dressedProperty = QTextFormat::UserProperty;

/// `Edits, saved` is `edits-saved`.
QString anchorOfHeading(const QString& heading)
{
    static const QRegularExpression dropped("[^\\w -]");
    return heading.toLower().remove(dropped).replace(' ', '-');
}

/// Calls `change` with each run of characters of one format, which may then be changed through the cursor.
template <class Change>
void changeRuns(const QTextBlock& block, Change change)
{
    std::vector<QTextCursor> runs;
    for (auto each = block.begin(); !each.atEnd(); ++each) {
        QTextCursor& run = runs.emplace_back(block);
        run.setPosition(each.fragment().position());
        run.setPosition(each.fragment().position() + each.fragment().length(), QTextCursor::KeepAnchor);
    }
    for (QTextCursor& run : runs)
        change(run);
}

bool isCodeBlock(const QTextBlock& block)
{
    return block.isValid() && block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
}

void dressRun(QTextCursor& run)
{
    QTextCharFormat format = run.charFormat();
    const int level = run.blockFormat().headingLevel();
    if (format.fontFixedPitch() || isCodeBlock(run.block())) {
        format.setFontFamilies(codeFont().families());
        format.clearProperty(QTextFormat::FontPointSize);
        format.setProperty(QTextFormat::FontPixelSize, 13);
    }
    if (!format.anchorHref().isEmpty())
        format.setForeground(colors().accent);
    if (level > 0) {
        format.clearProperty(QTextFormat::FontSizeAdjustment);
        format.setProperty(QTextFormat::FontPixelSize, level == 1 ? 26 : level == 2 ? 19 : 15);
        format.setAnchor(true);
        format.setAnchorNames({anchorOfHeading(run.block().text())});
    }
    run.setCharFormat(format);
}

void dressBlock(const QTextBlock& block)
{
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    if (isCodeBlock(block)) {
        format.setBackground(colors().raised);
        format.setNonBreakableLines(false);
        format.setTextIndent(10);
        format.setTopMargin(isCodeBlock(block.previous()) ? 0 : 10);
        format.setBottomMargin(isCodeBlock(block.next()) ? 0 : 10);
    } else if (!cursor.currentTable()) {
        format.setLineHeight(3, QTextBlockFormat::LineDistanceHeight);
        format.setTopMargin(format.headingLevel() > 1 ? 22 : 4);
        format.setBottomMargin(block.textList() ? 4 : 10);
    }
    cursor.setBlockFormat(format);
    changeRuns(block, dressRun);
}

void dressTable(QTextTable& table)
{
    QTextTableFormat format = table.format();
    format.setBorder(1);
    format.setBorderBrush(colors().border);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderCollapse(true);
    format.setCellSpacing(0);
    format.setCellPadding(6);
    format.setTopMargin(8);
    format.setBottomMargin(10);
    table.setFormat(format);
}

} // namespace

ManualPage::ManualPage()
{
    setLook(this, "page");
    setAccessibleName("Manual");
    setFont(interfaceFont(14));
    setOpenLinks(false);
    connect(this, &QTextBrowser::anchorClicked, this, &ManualPage::follow);
    connect(ThemeNews::instance(), &ThemeNews::changed, this, &ManualPage::dress);
    // Before the browser scrolls to a heading, or back to where it was.
    connect(this, &QTextEdit::textChanged, this, [this] {
        if (!document()->isEmpty() && !document()->rootFrame()->format().hasProperty(dressedProperty))
            dress();
    });
}

QVariant ManualPage::loadResource(int type, const QUrl& name)
{
    const QString file = source().resolved(name).toLocalFile();
    // Until it is dressed. Qt would lay a table out again for each word that it reads into it.
    if (type == QTextDocument::MarkdownResource)
        document()->setLayoutEnabled(false);
    if (type == QTextDocument::MarkdownResource && !QFileInfo::exists(file))
        return QString("# This page is not installed\n\nIt belongs at `%1`.").arg(file);
    if (type != QTextDocument::ImageResource)
        return QTextBrowser::loadResource(type, name);
    // One with a palette would be dithered when it is scaled.
    const QImage picture = QImage(file).convertToFormat(QImage::Format_ARGB32_Premultiplied);
    if (picture.isNull())
        return {};
    // With room for a scroll bar, whose coming must not change it.
    const int shownWidth = std::clamp(width() - 2 * manualMargin - 16, 1, picture.width());
    QImage fitted = picture.scaledToWidth(qRound(shownWidth * devicePixelRatioF()), Qt::SmoothTransformation);
    fitted.setDevicePixelRatio(devicePixelRatioF());
    return fitted;
}

void ManualPage::follow(const QUrl& link)
{
    const QUrl target = source().resolved(link);
    if (target.isLocalFile() && target.path().endsWith(".md"))
        setSource(target);
    else
        QDesktopServices::openUrl(target);
}

void ManualPage::resizeEvent(QResizeEvent* event)
{
    QTextBrowser::resizeEvent(event);
    fitPictures();
}

void ManualPage::dress()
{
    QTextCursor whole(document());
    whole.beginEditBlock();
    QTextFrameFormat page = document()->rootFrame()->frameFormat();
    page.setMargin(manualMargin);
    page.setProperty(dressedProperty, true);
    document()->rootFrame()->setFrameFormat(page);
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
        dressBlock(block);
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame))
            dressTable(*table);
    }
    whole.endEditBlock();
    document()->setLayoutEnabled(true);
}

void ManualPage::fitPictures()
{
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        changeRuns(block, [this](const QTextCursor& run) {
            if (!run.charFormat().isImageFormat())
                return;
            const QUrl name = document()->baseUrl().resolved(run.charFormat().toImageFormat().name());
            document()->addResource(QTextDocument::ImageResource, name,
                                    loadResource(QTextDocument::ImageResource, name));
            document()->markContentsDirty(run.selectionStart(), 1);
        });
    }
}

} // namespace tidepool
