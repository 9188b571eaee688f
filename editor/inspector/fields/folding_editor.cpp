#include "editor/inspector/fields/folding_editor.h"

#include "editor/theme/icons.h"
#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"

#include <QBoxLayout>
#include <QToolButton>

#include <utility>

namespace tidepool {
namespace {

QToolButton* makeFoldButton(const FieldSpec& spec)
{
    auto* button = new QToolButton;
    button->setObjectName("fold");
    button->setText(escapeMnemonics(button->fontMetrics().elidedText(spec.label, Qt::ElideRight, 88)));
    styleAsFold(*button);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed); // Else its row leaves it no room.
    return button;
}

} // namespace

FoldingEditor::FoldingEditor(const FieldSpec& spec, bool startsOpen)
    : FoldingEditor(spec, startsOpen, makeFoldButton(spec))
{}

FoldingEditor::FoldingEditor(const FieldSpec& spec, bool startsOpen, QToolButton* fold)
    : FieldEditor(spec, fold), m_startsOpen(startsOpen), m_fold(fold), m_body(new QWidget)
{
    makeColumn(m_body, {0, 3, 0, 2}, 3);
    layout()->addWidget(m_body);
    connect(fold, &QToolButton::clicked, this, [this] {
        QSet<QString>& toggled = this->spec().context->toggledFolds;
        if (!toggled.remove(objectName()))
            toggled.insert(objectName());
        showFold();
    });
    showFold();
}

void FoldingEditor::present(const Shown& shown)
{
    displayRow(shown);
    if (isOpen())
        displayBody(shown);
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

void FoldingEditor::unfold()
{
    if (!isOpen())
        m_fold->click();
}

bool FoldingEditor::isOpen() const
{
    return m_isFoldable && m_startsOpen != spec().context->toggledFolds.contains(objectName());
}

void FoldingEditor::showFold()
{
    m_fold->setIcon(icon(!m_isFoldable ? "dot" : isOpen() ? "chevron-down" : "chevron-right"));
    if (isOpen() && !shown().isEmpty())
        displayBody(shown());
    m_body->setVisible(isOpen());
}

} // namespace tidepool
