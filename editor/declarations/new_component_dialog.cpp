#include "editor/declarations/new_component_dialog.h"

#include "core/authoring/refusal.h"
#include "core/authoring/scenes/scene_files.h"
#include "core/authoring/scenes/value_edits.h"
#include "editor/declarations/code_preview.h"
#include "editor/declarations/trait_boxes.h"
#include "editor/project/edges/edge_commands.h"
#include "editor/project/workspace.h"
#include "editor/theme/icons.h"
#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/drop_down.h"

#include <QAction>
#include <QBoxLayout>
#include <QLineEdit>
#include <QToolButton>

namespace tidepool {
namespace {

/// Any other can be typed.
QStringList usualFieldTypes()
{
    return {"float", "int",    "bool",    "string", "float2",    "float3",
            "Color", "Entity", "Texture", "Rect",   "List<int>", "List<Entity>"};
}

} // namespace

NewComponentDialog::NewComponentDialog(Workspace& workspace, QWidget* parent, Kind kind, const QString& name,
                                       std::vector<authoring::EntityPath> holders)
    : EditDialog(workspace, parent, kind == Kind::Component ? "New Component" : "New Relationship",
                 kind == Kind::Component ? "Declare a component" : "Declare a relationship",
                 holders.empty()           ? "Create"
                 : kind == Kind::Component ? "Create and Add"
                                           : "Create and Link"),
      m_holders(std::move(holders)),
      m_name(new QLineEdit(name)),
      m_rowColumn(makeColumn(nullptr, {}, 6)),
      m_preview(new CodePreview(7))
{
    if (name.isEmpty())
        m_name->setText(toQString(authoring::unusedName(
            workspace.reader(), kind == Kind::Component ? "NewComponent" : "NewRelationship", {})));
    m_name->setObjectName("name");
    m_name->selectAll();
    QAction* add = makeAction(icon("plus-lg", colors().accent), "Add Field", {}, this);
    QToolButton* addButton = makeToolButton(add, Qt::ToolButtonTextBesideIcon);
    addButton->setObjectName("addField");
    setLook(addButton, "link");

    addCaption("Name");
    form()->addWidget(m_name);
    if (kind == Kind::Relationship) {
        m_traits = new TraitBoxes([this] { reviewNow(); });
        addCaption("Traits");
        form()->addWidget(m_traits);
    }
    addCaption(m_traits ? "Fields of each edge" : "Fields");
    form()->addLayout(m_rowColumn);
    form()->addWidget(addButton, 0, Qt::AlignLeft);
    addCaption("Code");
    form()->addWidget(m_preview, 1);
    addRow();
    m_name->setFocus();

    connect(m_name, &QLineEdit::textChanged, this, [this] { reviewSoon(); });
    connect(add, &QAction::triggered, this, [this] {
        addRow();
        m_rows.back().name->setFocus();
    });
}

void NewComponentDialog::addRow()
{
    const Row row{new QWidget, new QLineEdit, new DropDown, new QLineEdit};
    row.name->setObjectName("fieldName");
    row.name->setPlaceholderText("name");
    row.type->setObjectName("fieldType");
    row.type->setEditable(true);
    row.type->setInsertPolicy(QComboBox::NoInsert);
    row.type->setCompleter(nullptr);
    row.type->addItems(usualFieldTypes());
    row.defaultValue->setObjectName("fieldDefault");
    row.defaultValue->setPlaceholderText("default");
    QAction* remove = makeAction(icon("x"), "Remove Field", {}, row.widget);

    QBoxLayout* line = makeRow(row.widget, {}, 6);
    line->addWidget(row.name, 1);
    line->addWidget(row.type, 1);
    line->addWidget(row.defaultValue, 1);
    line->addWidget(makeToolButton(remove));
    m_rowColumn->addWidget(row.widget);

    m_rows.push_back(row);

    for (QLineEdit* field : {row.name, row.type->lineEdit(), row.defaultValue})
        connect(field, &QLineEdit::textChanged, this, [this] { reviewSoon(); });
    connect(remove, &QAction::triggered, this, [this, widget = row.widget] {
        std::erase_if(m_rows, [&](const Row& each) { return each.widget == widget; });
        widget->deleteLater();
        reviewSoon();
    });
}

QString NewComponentDialog::review()
{
    authoring::ComponentForm filled{m_name->text().toStdString()};
    for (const Row& row : m_rows) {
        const QString defaultValue = row.defaultValue->text().trimmed();
        if (!row.name->text().trimmed().isEmpty() || !defaultValue.isEmpty())
            filled.fields.push_back({row.name->text().toStdString(),
                                     row.type->currentText().trimmed().toStdString(),
                                     defaultValue.toStdString()});
    }
    if (m_traits)
        filled.relationship = m_traits->traits();
    m_declaration = composeComponent(workspace().reader(), workspace().documents().game(), filled);
    m_preview->setPlainText(toQString(m_declaration.passage));
    if (m_traits)
        return filled.fields.empty() ? "With no fields, an edge has only its target." : QString();
    return filled.fields.empty() ? "With no fields it is a tag, which marks entities for systems to pick."
                                 : QString();
}

void NewComponentDialog::askForTarget()
{
    const auto link = [&workspace = workspace(), name = m_declaration.name,
                       sources = std::vector<Selectable>(m_holders.begin(), m_holders.end())](
                          const Selectable& target) { linkEdges(workspace, edgesTo(target, name, sources)); };
    workspace().picking().begin(&workspace(), link);
    workspace().tell("Click the target in the viewport or the hierarchy.");
}

bool NewComponentDialog::perform()
{
    const Edit write = [this](authoring::SceneWriter& writer) {
        declare(writer, workspace().documents().game(), m_declaration);
    };
    if (m_traits) {
        const bool isDone = workspace().editing().perform(
            "New Relationship " + toQString(lastPartOf(m_declaration.name)), write);
        if (isDone && !m_holders.empty())
            askForTarget();
        return isDone;
    }
    const Edit give = [this](authoring::SceneWriter& writer) {
        const std::optional<ComponentId> id = writer.reader().program().findComponent(m_declaration.name);
        if (!id && !m_holders.empty())
            throw authoring::Refusal(
                "The code has errors, so a new component cannot be given to an entity. Mend them first.");
        for (const authoring::EntityPath& path : m_holders)
            addComponent(writer, writer.require(path), *id);
    };
    return workspace().editing().perform("New Component " + toQString(lastPartOf(m_declaration.name)),
                                         Edits{write, give});
}

} // namespace tidepool
