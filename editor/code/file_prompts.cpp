#include "editor/code/file_prompts.h"

#include "core/authoring/refusal.h"
#include "core/base/file_names.h"
#include "core/lang/packages/source_folder.h"
#include "editor/code/file_tabs.h"
#include "editor/project/workspace.h"
#include "editor/theme/icons.h"
#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/name_dialog.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLineEdit>
#include <QRegularExpressionValidator>

namespace tidepool {
namespace {

/// Refuses a place where the game would not find the file again.
std::filesystem::path pathForNewFile(const Documents& documents, const QString& typed)
{
    std::filesystem::path relative = toPath(typed).lexically_normal();
    if (relative.is_absolute() || !relative.has_filename())
        throw authoring::Refusal("Give a name inside the game's folder, such as enemies/boss.");
    if (!isSourceFile(relative))
        relative += ".tide";

    std::filesystem::path path = documents.folder();
    for (const std::filesystem::path& part : relative) {
        path /= part;
        if (part.string().starts_with('.') || part == "build" || findListFile(path))
            throw authoring::Refusal("A game does not look for its files in {}.", part.string());
        if (documents.draft().find(path) || QFileInfo(pathText(path)).isFile())
            throw authoring::Refusal("There is already a file {}.", part.string());
    }
    return path;
}

} // namespace

std::vector<Choice> fileChoices(Workspace& workspace, const OpenFileNamed& open)
{
    const Documents& documents = workspace.documents();
    std::vector<Choice> choices;
    const auto offer = [&](const std::string& name, const QIcon& look) {
        choices.push_back({nameInGame(name, documents.folder()), {}, look, [open, name] { open(name); }});
    };
    for (const auto& [path, document] : documents.draft().documents())
        offer(path.string(), icon("file-earmark-code"));
    if (const std::shared_ptr<const Sources>& compiled = workspace.project().sources()) {
        for (const FileId id : compiled->ids()) {
            if ((*compiled)[id].origin() != SourceOrigin::Game)
                offer((*compiled)[id].name(), icon("lock-fill", colors().faintText));
        }
    }
    return choices;
}

void askForFile(Workspace& workspace, QWidget& anchor, const OpenFileNamed& open)
{
    (new Chooser(anchor, "Open a file", fileChoices(workspace, open)))->show();
}

void askForNewFile(Workspace& workspace, QWidget& parent, const OpenFileNamed& open)
{
    const Documents& documents = workspace.documents();
    if (documents.isSingleFile())
        return workspace.tell("This game is one file. Open its folder as the game to add more.");

    const auto describe = [&documents](const QString& typed) {
        try {
            return "Makes " + nameInGame(pathForNewFile(documents, typed).string(), documents.folder());
        } catch (const authoring::Refusal& why) {
            return toQString(why.what());
        }
    };
    const auto make = [&workspace, open](const QString& typed) {
        std::filesystem::path path;
        const Edit edit = [&](authoring::SceneWriter& writer) {
            path = pathForNewFile(workspace.documents(), typed);
            writer.transaction().makeFile(path, {});
        };
        if (workspace.editing().perform("New File", edit))
            open(path.string());
    };
    askForName(&parent, {.title = "New File", .button = "Create", .describe = describe, .accept = make});
}

void askForLine(QWidget& anchor, int lineCount, const std::function<void(int line, int column)>& goTo)
{
    auto* popup = new QFrame(&anchor, Qt::Popup);
    popup->setAttribute(Qt::WA_DeleteOnClose);
    setLook(popup, "popup");
    auto* field = new QLineEdit;
    field->setAccessibleName("Line");
    field->setPlaceholderText(QString("Go to line, 1 to %1").arg(lineCount));
    field->setValidator(new QRegularExpressionValidator(QRegularExpression(R"(\d{1,9}(:\d{0,9})?)"), field));
    makeRow(popup, {8, 8, 8, 8})->addWidget(field);
    QObject::connect(field, &QLineEdit::returnPressed, popup, [=] {
        popup->close();
        goTo(field->text().section(':', 0, 0).toInt(), field->text().section(':', 1).toInt());
    });
    popup->setFixedSize(220, popup->sizeHint().height());
    placeUnder(*popup, anchor);
    popup->show();
    field->setFocus();
}

} // namespace tidepool
