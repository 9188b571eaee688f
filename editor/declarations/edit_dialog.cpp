#include "editor/declarations/edit_dialog.h"

#include "core/authoring/refusal.h"
#include "editor/project/workspace.h"
#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/dialog_buttons.h"

#include <QBoxLayout>
#include <QPushButton>

#include <algorithm>

namespace tidepool {

EditDialog::EditDialog(Workspace& workspace, QWidget* parent, const QString& title, const QString& subject,
                       const QString& action)
    : InReadingOrder(parent),
      m_workspace(workspace),
      m_form(makeColumn(nullptr, {}, 8)),
      m_note(makeLabel({})),
      m_accept(new QPushButton(action))
{
    constexpr int typingPause = 150;
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(540);

    m_note->setObjectName("note");
    m_note->setWordWrap(true);
    m_note->setAlignment(Qt::AlignTop);
    m_note->setMinimumHeight(2 * fontMetrics().lineSpacing());
    m_accept->setObjectName("accept");

    QBoxLayout* column = makeColumn(this, {20, 18, 20, 18}, 8);
    column->addWidget(makeLabel(subject, "subject"));
    column->addLayout(m_form, 1);
    column->addWidget(m_note);
    column->addLayout(makeDialogButtons(*this, m_accept));

    m_pause.setSingleShot(true);
    m_pause.setInterval(typingPause);
    connect(&m_pause, &QTimer::timeout, this, &EditDialog::reviewNow);
    connect(&workspace.documents(), &Documents::changed, this, &EditDialog::reviewSoon);
    connect(&workspace.editing(), &Editing::refused, this, [this](const QString& why) {
        m_pause.stop();
        showNote(why, "error");
    });
    connect(this, &QDialog::finished, &m_pause, &QTimer::stop);
}

void EditDialog::accept()
{
    if (reviewNow() && perform())
        QDialog::accept();
}

void EditDialog::addCaption(const QString& text)
{
    m_form->addSpacing(4);
    m_form->addWidget(makeLabel(text, "muted"));
}

bool EditDialog::reviewNow()
{
    m_pause.stop();
    try {
        showNote(review(), "prose");
        return true;
    } catch (const authoring::Refusal& refusal) {
        showNote(toQString(refusal.what()), "error");
        return false;
    }
}

void EditDialog::showEvent(QShowEvent* event)
{
    reviewNow();
    QDialog::showEvent(event);
}

void EditDialog::showNote(const QString& text, const char* look)
{
    setLook(m_note, look);
    m_note->setText(text);
    resize(width(), std::max(height(), heightForWidth(width())));
}

} // namespace tidepool
