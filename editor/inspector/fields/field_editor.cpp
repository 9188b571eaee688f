#include "editor/inspector/fields/field_editor.h"

#include "editor/inspector/fields/collection_editors.h"
#include "editor/inspector/fields/grid_editor.h"
#include "editor/inspector/fields/math_editors.h"
#include "editor/inspector/fields/record_editors.h"
#include "editor/inspector/fields/scalar_editors.h"
#include "editor/theme/icons.h"
#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QToolButton>

#include <algorithm>

namespace tidepool {
namespace {

constexpr int labelColumnWidth = 108;
constexpr int fieldRowHeight = 24;

QString toolTipOf(const FieldSpec& spec)
{
    const bool hasOwnText = spec.field && !spec.field->documentation.empty();
    const std::string& documentation = hasOwnText ? spec.field->documentation : spec.type->documentation;
    const QString declaration = spec.depth == 0 ? spec.label : toQString(spec.type->name) + ' ' + spec.label;
    return plainToolTip((declaration + '\n' + toQString(documentation)).trimmed());
}

QToolButton* makeFoldButton(const FieldSpec& spec)
{
    auto* button = new QToolButton;
    button->setObjectName("fold");
    button->setText(button->fontMetrics()
                        .elidedText(spec.label, Qt::ElideRight, spec.depth == 0 ? 240 : 84)
                        .replace('&', "&&"));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setIconSize({14, 10});
    button->setFocusPolicy(Qt::TabFocus);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setLook(button, spec.depth == 0 ? "heading" : "fold");
    return button;
}

} // namespace

FieldSpec FieldSpec::child(const QString& childLabel, const Type& childType, Commit childCommit) const
{
    return {context,
            &childType,
            nullptr,
            childLabel,
            address + '.' + childLabel,
            depth + 1,
            std::move(childCommit)};
}

FieldSpec FieldSpec::part(std::size_t index) const
{
    const Commit commitPart = [commit = commit, index](FieldPath path, Value value) {
        path.insert(path.begin(), index);
        commit(std::move(path), std::move(value));
    };
    if (!type->isRecord())
        return child(QString::number(index), *type->element, commitPart);
    const Field& member = type->fields[index];
    FieldSpec result = child(toQString(member.name), *member.type, commitPart);
    result.field = &member;
    return result;
}

FieldEditor::FieldEditor(FieldSpec spec, QWidget* label) : m_spec(std::move(spec))
{
    setObjectName(m_spec.address);
    // Names are indented, but values all start in one column.
    const int indent = 10 * std::clamp(m_spec.depth - 1, 0, 5);
    if (!label) {
        label = new ElidedLabel(m_spec.label, "muted");
        label->setContentsMargins(19, 0, 0, 0);
    }
    label->setToolTip(toolTipOf(m_spec));
    if (m_spec.depth > 0)
        label->setFixedSize(labelColumnWidth - indent, fieldRowHeight);

    m_row = makeRow(nullptr, {indent, 0, 0, 0});
    m_row->addWidget(label, 0, Qt::AlignTop);
    makeColumn(this)->addLayout(m_row);
}

void FieldEditor::addToRow(QWidget* widget, int stretch)
{
    m_row->addWidget(widget, stretch);
}

QToolButton* FieldEditor::addButton(const QString& iconName, const QString& text,
                                    const std::function<void()>& onClick)
{
    QAction* action = makeAction(icon(iconName), text, {}, this);
    connect(action, &QAction::triggered, this, onClick);
    QToolButton* button = makeToolButton(action);
    addToRow(button);
    return button;
}

FoldingEditor::FoldingEditor(const FieldSpec& spec, bool startsOpen)
    : FoldingEditor(spec, startsOpen, makeFoldButton(spec))
{}

FoldingEditor::FoldingEditor(const FieldSpec& spec, bool startsOpen, QToolButton* fold)
    : FieldEditor(spec, fold), m_startsOpen(startsOpen), m_fold(fold), m_body(new QWidget)
{
    makeColumn(m_body, {0, spec.depth == 0 ? 6 : 3, 0, 2}, 3);
    layout()->addWidget(m_body);
    connect(fold, &QToolButton::clicked, this, [this] {
        QSet<QString>& toggled = this->spec().context->toggledFolds;
        if (!toggled.remove(objectName()))
            toggled.insert(objectName());
        showFold();
    });
    showFold();
}

void FoldingEditor::display(ValueView value)
{
    m_shown = Value(value);
    displayRow(shown());
    if (isOpen())
        displayBody(shown());
}

QBoxLayout& FoldingEditor::body() const
{
    return *static_cast<QBoxLayout*>(m_body->layout());
}

void FoldingEditor::setFoldable(bool isFoldable)
{
    if (std::exchange(m_isFoldable, isFoldable) != isFoldable)
        showFold();
}

bool FoldingEditor::isOpen() const
{
    return m_isFoldable && m_startsOpen != spec().context->toggledFolds.contains(objectName());
}

void FoldingEditor::showFold()
{
    m_fold->setIcon(icon(!m_isFoldable ? "dot" : isOpen() ? "chevron-down" : "chevron-right"));
    if (isOpen() && m_shown.type())
        displayBody(shown());
    m_body->setVisible(isOpen());
}

FieldEditor* makeFieldEditor(const FieldSpec& spec)
{
    switch (spec.type->kind) {
    case TypeKind::Bool: return makeBoolEditor(spec);
    case TypeKind::Byte:
    case TypeKind::Int:
    case TypeKind::Long:
    case TypeKind::Float:
    case TypeKind::Double: return makeNumberEditor(spec);
    case TypeKind::Char: return makeCharEditor(spec);
    case TypeKind::Enum: return makeEnumEditor(spec);
    case TypeKind::Entity:
    case TypeKind::LocalEntity: return makeEntityEditor(spec);
    case TypeKind::Player: return makePlayerEditor(spec);
    case TypeKind::Text: return makeTextEditor(spec);
    case TypeKind::Vector:
    case TypeKind::Rect: return makeVectorEditor(spec);
    case TypeKind::Quaternion: return makeQuaternionEditor(spec);
    case TypeKind::Color: return makeColorEditor(spec);
    case TypeKind::Optional: return makeOptionalEditor(spec);
    case TypeKind::Matrix:
    case TypeKind::Struct:
    case TypeKind::Opaque: return makeRecordEditor(spec);
    case TypeKind::Array:
    case TypeKind::List: return makeListEditor(spec);
    case TypeKind::Map:
    case TypeKind::Set: return makeMapEditor(spec);
    case TypeKind::Grid: return makeGridEditor(spec);
    }
    return nullptr;
}

} // namespace tidepool
