#include "editor/code/file_tabs.h"

#include "core/base/file_names.h"
#include "editor/code/source_view.h"
#include "editor/project/settings/game_settings.h"
#include "editor/project/workspace.h"
#include "editor/theme/icons.h"
#include "editor/theme/theme.h"
#include "editor/widgets/wording.h"

#include <QMouseEvent>
#include <QSettings>
#include <QToolButton>

#include <algorithm>

namespace tidepool {
namespace {

constexpr auto openFilesKey = "/code/files";
constexpr auto currentFileKey = "/code/current";

} // namespace

FileTabs::FileTabs(Workspace& workspace, SourceView& view) : m_workspace(workspace), m_view(view)
{
    setLook(this, "files");
    setAccessibleName("Open files");
    setFocusPolicy(Qt::NoFocus);
    setMovable(true);
    setExpanding(false);
    setDrawBase(false);
    setIconSize({12, 12});

    connect(this, &QTabBar::currentChanged, this, &FileTabs::showCurrent);
    connect(this, &QTabBar::tabMoved, this, &FileTabs::remember);
    connect(&workspace.documents(), &Documents::changed, this, [this] {
        closeStaleTabs();
        followText();
    });
    connect(&workspace.documents(), &Documents::stateChanged, this, &FileTabs::decorate);
    connect(&workspace, &Workspace::pausedLineChanged, this, &FileTabs::showMarks);
    connect(&workspace, &Workspace::findingsChanged, this, [this] {
        followText();
        showMarks();
        decorate();
    });
}

void FileTabs::open(const SourceFile& file)
{
    if (open(file.name()))
        return;
    addBuffer(file);
    open(file.name());
}

bool FileTabs::open(const std::string& name)
{
    int index = 0;
    while (index < count() && nameAt(index) != name)
        ++index;
    if (index == count()) {
        if (!m_buffers.contains(name) && !latestFile(name))
            return false;
        addTabFor(name);
    }
    {
        const QSignalBlocker quiet(this);
        setCurrentIndex(index);
    }
    showCurrent();
    return true;
}

void FileTabs::closeTab(int index)
{
    if (index < 0)
        return;
    // The view lets go of the buffer as the tab goes.
    const auto closed = m_buffers.extract(nameAt(index));
    removeTab(index);
    remember();
}

void FileTabs::cycle(int steps)
{
    if (count() > 0)
        setCurrentIndex((currentIndex() + count() + steps) % count());
}

void FileTabs::restore()
{
    const authoring::Draft& draft = m_workspace.documents().draft();
    const QString group = settingsGroupOf(m_workspace.documents().game());
    const QSettings settings;
    for (const QString& file : settings.value(group + openFilesKey).toStringList()) {
        if (draft.find(toPath(file)))
            addTabFor(toPath(file).string());
    }
    if (count() > 0) {
        if (!open(toPath(settings.value(group + currentFileKey).toString()).string()))
            showCurrent();
        return;
    }
    // The templates and the examples begin in game.tide, and the first by name is often only a list of
    // assets.
    const auto rank = [](const auto& entry) {
        return entry.first.filename() == "game.tide" ? 0 : hasExtension(entry.first, ".tide") ? 1 : 2;
    };
    const auto code = std::ranges::min_element(draft.documents(), {}, rank);
    if (code != draft.documents().end() && hasExtension(code->first, ".tide"))
        open(code->first.string());
}

void FileTabs::followText()
{
    if (!m_view.hasFile() || !m_view.isVisible())
        return;
    const CodeBuffer& buffer = m_view.buffer();
    const std::shared_ptr<const Sources>& compiled = m_workspace.project().sources();
    const std::string* text = m_workspace.documents().latestText(buffer.name());
    if (const std::optional<FileId> id =
            !text && compiled ? findFileNamed(*compiled, buffer.name()) : std::nullopt)
        text = &(*compiled)[*id].text();
    if (text && *text != buffer.bytes()) {
        m_view.follow(*text);
        showMarks();
    }
}

void FileTabs::keyPressEvent(QKeyEvent* event)
{
    // It has the focus only to keep a game's keys out of the text.
    event->ignore();
}

void FileTabs::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::MiddleButton)
        closeTab(tabAt(event->pos()));
    else
        QTabBar::mouseReleaseEvent(event);
}

CodeBuffer& FileTabs::addBuffer(const SourceFile& file)
{
    const bool isEditable = m_workspace.documents().latestText(file.name()) != nullptr;
    CodeBuffer& buffer = *(m_buffers[file.name()] = std::make_unique<CodeBuffer>(file, isEditable));
    connect(&buffer, &CodeBuffer::edited, this, [this, &buffer](const QString& title, bool continues) {
        m_workspace.editing().type(buffer.path(), buffer.bytes(), title, continues);
    });
    return buffer;
}

void FileTabs::addTabFor(const std::string& name)
{
    const QSignalBlocker quiet(this);
    const int index = addTab(escapeMnemonics(pathText(std::filesystem::path(name).filename())));
    setTabData(index, QByteArray::fromStdString(name));

    auto* close = new QToolButton;
    close->setAccessibleName("Close");
    close->setFocusPolicy(Qt::NoFocus);
    close->setFixedSize(18, 18);
    setTabButton(index, RightSide, close);
    connect(close, &QToolButton::clicked, this,
            [this, close] { closeTab(tabAt(close->geometry().center())); });
    decorate();
}

std::optional<SourceFile> FileTabs::latestFile(const std::string& name) const
{
    if (const std::string* text = m_workspace.documents().latestText(name))
        return SourceFile(name, *text, SourceOrigin::Game, name);
    const std::shared_ptr<const Sources>& compiled = m_workspace.project().sources();
    const std::optional<FileId> id = compiled ? findFileNamed(*compiled, name) : std::nullopt;
    return id ? std::optional((*compiled)[*id]) : std::nullopt;
}

void FileTabs::showCurrent()
{
    const std::string name = nameAt(currentIndex());
    if (const std::optional<SourceFile> file = m_buffers.contains(name) ? std::nullopt : latestFile(name))
        addBuffer(*file);
    const auto buffer = m_buffers.find(name);
    m_view.setBuffer(buffer == m_buffers.end() ? nullptr : buffer->second.get());
    followText();
    showMarks();
    remember();
}

void FileTabs::closeStaleTabs()
{
    for (int index = count() - 1; index >= 0; --index) {
        const auto buffer = m_buffers.find(nameAt(index));
        const bool wasOfGame = buffer == m_buffers.end() || buffer->second->isEditable();
        if (wasOfGame != (m_workspace.documents().latestText(nameAt(index)) != nullptr))
            closeTab(index);
    }
}

void FileTabs::showMarks()
{
    if (!m_view.isVisible())
        return;
    m_view.marks().setFindings(m_workspace.findings());
    m_view.marks().setPausedLine(m_workspace.pausedLine());
}

void FileTabs::decorate()
{
    const Documents& documents = m_workspace.documents();
    const std::vector<std::filesystem::path> modified = documents.modifiedFiles();
    for (int index = 0; index < count(); ++index) {
        const std::string name = nameAt(index);
        const bool isOfGame = documents.latestText(name) != nullptr;
        const bool isModified = std::ranges::count(modified, std::filesystem::path(name)) > 0;
        const bool hasErrors =
            std::ranges::any_of(m_workspace.project().findings(), [&](const Finding& finding) {
                return finding.isError() && finding.link().isSomewhere() &&
                       (*finding.sources)[finding.diagnostic.range.file].name() == name;
            });
        setTabIcon(index, hasErrors  ? icon("x-octagon-fill", colors().error)
                          : isOfGame ? icon("file-earmark-code")
                                     : icon("lock-fill"));
        const char* state = !isOfGame ? " (read-only)" : isModified ? " (not saved)" : "";
        setTabToolTip(index, nameInGame(name, documents.folder()) + state);

        auto* close = static_cast<QToolButton*>(tabButton(index, RightSide));
        close->setIcon(isModified ? icon("circle-fill", colors().text) : icon("x", colors().faintText));
        close->setIconSize(isModified ? QSize(7, 7) : QSize(14, 14));
        close->setToolTip(isModified ? "Not saved. Closing the tab keeps the edits." : "Close (Ctrl+W)");
    }
}

void FileTabs::remember() const
{
    QStringList files;
    for (int index = 0; index < count(); ++index)
        files << pathText(nameAt(index));
    const QString group = settingsGroupOf(m_workspace.documents().game());
    QSettings settings;
    settings.setValue(group + openFilesKey, files);
    settings.setValue(group + currentFileKey, files.value(currentIndex()));
}

QString nameInGame(const std::string& name, const std::filesystem::path& folder)
{
    const std::filesystem::path path = name;
    return pathText(path.is_absolute() ? path.lexically_proximate(folder) : path);
}

} // namespace tidepool
