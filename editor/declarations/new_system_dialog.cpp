#include "editor/declarations/new_system_dialog.h"

#include "core/authoring/code/singleton_edits.h"
#include "core/authoring/scenes/scene_files.h"
#include "editor/declarations/code_preview.h"
#include "editor/project/workspace.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/drop_down.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QLineEdit>
#include <fmt/core.h>

#include <algorithm>

namespace tidepool {
namespace {

using ComponentUse = authoring::SystemForm::Use;

/// An item's data is the use, or nothing if the system leaves the component out.
DropDown* makeUseChoice(const Type& type, bool isWritten)
{
    auto* choice = new DropDown;
    choice->setObjectName(toQString(type.name));
    if (!type.fields.empty()) {
        choice->addItem("Changes it", int(ComponentUse::Writes));
        choice->addItem("Reads it", int(ComponentUse::Reads));
    }
    choice->addItem("Only requires it", int(ComponentUse::Requires));
    choice->addItem("Skips entities that have it", int(ComponentUse::Excludes));
    choice->addItem("Ignores it");
    if (!type.fields.empty() && !isWritten)
        choice->setCurrentIndex(choice->findData(int(ComponentUse::Reads)));
    return choice;
}

/// The game's own component says most about what the system is for.
std::string suggestSystemName(const Program& program, std::span<const Type* const> types)
{
    const auto own = std::ranges::find_if(
        types, [&](const Type* type) { return authoring::isDeclaredByGame(program, *type); });
    return types.empty()
               ? "Update"
               : fmt::format("Update{}", lastPartOf((own == types.end() ? types.back() : *own)->name));
}

/// Waits for the compiler, since a link holds the text that it points into.
void revealOnceCompiled(Workspace& workspace, const std::string& routine)
{
    const auto reveal = [&workspace, routine] {
        const std::shared_ptr<const Program>& program = workspace.project().lastGoodProgram();
        if (!program)
            return;
        if (const auto found = std::ranges::find(program->routines, routine, &code::Routine::name);
            found != program->routines.end())
            workspace.reveal({program->sources, found->declaredAt});
    };
    QObject::connect(&workspace.project(), &Project::compiled, &workspace, reveal, Qt::SingleShotConnection);
}

} // namespace

NewSystemDialog::NewSystemDialog(Workspace& workspace, QWidget* parent,
                                 const std::vector<std::string>& components)
    : EditDialog(workspace, parent, "New System", "Start a system", "Create"),
      m_name(new QLineEdit),
      m_preview(new CodePreview(9))
{
    const Program& program = workspace.reader().program();
    std::vector<const Type*> types;
    auto* grid = new QGridLayout;
    grid->setSpacing(6);
    for (const std::string& name : components) {
        const std::optional<ComponentId> id = program.findComponent(name);
        if (!id)
            continue;
        DropDown* choice = makeUseChoice(*program[*id].type, types.empty());
        const int row = static_cast<int>(types.size());
        grid->addWidget(makeLabel(toQString(lastPartOf(name))), row, 0);
        grid->addWidget(choice, row, 1);
        types.push_back(program[*id].type);
        m_uses.emplace_back(name, choice);
        connect(choice, &QComboBox::currentIndexChanged, this, [this] { reviewNow(); });
    }
    m_name->setObjectName("name");
    m_name->setText(
        toQString(authoring::unusedName(workspace.reader(), suggestSystemName(program, types), {})));
    m_name->selectAll();

    addCaption("Name");
    form()->addWidget(m_name);
    if (!types.empty())
        addCaption("What it does with each component");
    form()->addLayout(grid);
    addCaption("Code");
    form()->addWidget(m_preview, 1);
    m_name->setFocus();
    connect(m_name, &QLineEdit::textChanged, this, [this] { reviewSoon(); });
}

QString NewSystemDialog::review()
{
    authoring::SystemForm filled{m_name->text().toStdString()};
    for (const auto& [name, choice] : m_uses) {
        if (const QVariant use = choice->currentData(); use.isValid())
            filled.components.push_back({name, static_cast<ComponentUse>(use.toInt())});
    }
    m_declaration = composeSystem(workspace().reader(), workspace().documents().game(), filled);
    m_preview->setPlainText(toQString(m_declaration.passage));
    return "It changes nothing until you edit its body.";
}

bool NewSystemDialog::perform()
{
    const Edit write = [this](authoring::SceneWriter& writer) {
        declare(writer, workspace().documents().game(), m_declaration);
    };
    if (!workspace().editing().perform("New System " + toQString(lastPartOf(m_declaration.name)), write))
        return false;
    revealOnceCompiled(workspace(), m_declaration.name);
    return true;
}

} // namespace tidepool
