#include "editor/code/code_panel.h"

#include "core/base/file_names.h"
#include "editor/code/source_view.h"
#include "editor/project/workspace.h"
#include "editor/theme/icons.h"
#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/drop_down.h"

#include <QAction>
#include <QBoxLayout>
#include <QDesktopServices>
#include <QToolButton>
#include <QUrl>

namespace tidepool {
namespace {

std::optional<FileId> findFileNamed(const Sources& sources, const std::string& name)
{
    for (const FileId id : sources.ids()) {
        if (sources[id].name() == name)
            return id;
    }
    return std::nullopt;
}

FileId firstCodeFile(const Sources& sources)
{
    for (const FileId id : sources.ids()) {
        if (hasExtension(sources[id].name(), ".tide"))
            return id;
    }
    return sources.ids().front();
}

QString nameInProject(const SourceFile& file, const std::filesystem::path& project)
{
    if (file.path().empty())
        return toQString(file.name());
    return pathText(file.path() == project ? project.filename() : file.path().lexically_proximate(project));
}

} // namespace

CodePanel::CodePanel(Workspace& workspace)
    : m_workspace(workspace),
      m_files(new DropDown),
      m_remark(new ElidedLabel({}, "faint")),
      m_openOutside(makeAction(icon("box-arrow-up-right"), "Open in your text editor", {}, this)),
      m_view(new SourceView)
{
    setLook(this, "panel");
    setFocusProxy(m_view);
    m_files->setMinimumWidth(180);

    QBoxLayout* bar = makeRow(nullptr, {8, 5, 6, 5}, 10);
    bar->addWidget(m_files);
    bar->addWidget(m_remark, 1);
    bar->addWidget(makeToolButton(m_openOutside));
    QBoxLayout* column = makeColumn(this);
    column->addLayout(bar);
    column->addWidget(m_view);
    m_openOutside->setEnabled(false);

    connect(m_files, &QComboBox::activated, this, [this] {
        if (const QVariant file = m_files->currentData(); file.isValid())
            showFile(m_workspace.project().sources(), FileId(file.toUInt()));
    });
    connect(m_openOutside, &QAction::triggered, this,
            [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(pathText(m_view->file()->path()))); });
    connect(&workspace.project(), &Project::compiled, this, &CodePanel::followProject);
    connect(&workspace, &Workspace::findingsChanged, this,
            [this] { m_view->showFindings(m_workspace.findings()); });
    connect(&workspace, &Workspace::revealed, this, [this](const SourceLink& link) {
        showFile(link.sources, link.range.file);
        m_view->goTo(link.range.begin);
    });
}

void CodePanel::followProject()
{
    const std::shared_ptr<const Sources>& sources = m_workspace.project().sources();
    // Laying out a large scene's text takes far longer than an edit of it, so that waits until it is seen.
    m_isBehind = true;
    if (!sources || !isVisible())
        return;
    const std::string shown = m_view->file() ? m_view->file()->name() : "";
    showFile(sources, findFileNamed(*sources, shown).value_or(firstCodeFile(*sources)));
}

void CodePanel::showEvent(QShowEvent*)
{
    if (m_isBehind)
        followProject();
}

void CodePanel::showFile(const std::shared_ptr<const Sources>& sources, FileId id)
{
    m_isBehind = false;
    m_view->showFile(sources, id);
    m_view->showFindings(m_workspace.findings());
    listFiles();

    const SourceFile& file = (*sources)[id];
    const Sources& latest = *m_workspace.project().sources();
    const std::optional<FileId> successor = findFileNamed(latest, file.name());
    if (file.origin() != SourceOrigin::Game && file.path().empty())
        m_remark->setText("Built into Tidepool.");
    else if (!successor || latest[*successor].text() != file.text())
        m_remark->setText("The text that the game was compiled from. The file has changed since.");
    else
        m_remark->setText("Read-only here. Save it in any text editor and Tidepool follows.");
    m_openOutside->setEnabled(!file.path().empty());
}

void CodePanel::listFiles()
{
    const Project& project = m_workspace.project();
    m_files->clear();
    for (const FileId id : project.sources()->ids()) {
        const SourceFile& file = (*project.sources())[id];
        if (file.origin() != SourceOrigin::Prelude)
            m_files->addItem(nameInProject(file, project.path()), static_cast<unsigned>(id));
    }
    const QString shown = nameInProject(*m_view->file(), project.path());
    if (m_files->findText(shown) < 0)
        m_files->addItem(shown);
    m_files->setCurrentText(shown);
}

} // namespace tidepool
