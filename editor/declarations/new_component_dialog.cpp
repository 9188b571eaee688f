#include "editor/declarations/new_component_dialog.h"

#include "core/authoring/refusal.h"
#include "core/authoring/scenes/scene_files.h"
#include "core/authoring/scenes/value_edits.h"
#include "editor/declarations/code_preview.h"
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

NewComponentDialog::NewComponentDialog(Workspace& workspace, QWidget* parent, const QString& name,
                                       std::vector<authoring::EntityPath> holders)
    : EditDialog(workspace, parent, "New Component", "Declare a component",
                 holders.empty() ? "Create" : "Create and Add"),
      m_holders(std::move(holders)),
      m_name(new QLineEdit(name)),
      m_rowColumn(makeColumn(nullptr, {}, 6)),
      m_preview(new CodePreview(7))
{
    if (name.isEmpty())
        m_name->setText(toQString(authoring::unusedName(workspace.reader(), "NewComponent", {})));
    m_name->setObjectName("name");
    m_name->selectAll();
    QAction* add = makeAction(icon("plus-lg", colors().accent), "Add Field", {}, this);
    QToolButton* addButton = makeToolButton(add, Qt::ToolButtonTextBesideIcon);
    addButton->setObjectName("addField");
    setLook(addButton, "link");

    addCaption("Name");
    form()->addWidget(m_name);
    addCaption("Fields");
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
    QToolButton* removeButton = makeToolButton(remove);
    removeButton->setFocusPolicy(Qt::NoFocus);

    QBoxLayout* line = makeRow(row.widget, {}, 6);
    line->addWidget(row.name, 1);
    line->addWidget(row.type, 1);
    line->addWidget(row.defaultValue, 1);
    line->addWidget(removeButton);
    m_rowColumn->addWidget(row.widget);

    setTabOrder(m_rows.empty() ? m_name : m_rows.back().defaultValue, row.name);
    setTabOrder(row.name, row.type);
    setTabOrder(row.type, row.defaultValue);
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
    m_declaration = composeComponent(workspace().reader(), workspace().documents().game(), filled);
    m_preview->setPlainText(toQString(m_declaration.passage));
    return filled.fields.empty() ? "With no fields it is a tag, which marks entities for systems to pick."
                                 : QString();
}

bool NewComponentDialog::perform()
{
    const Edit write = [this](authoring::SceneWriter& writer) {
        declare(writer, workspace().documents().game(), m_declaration);
    };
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
