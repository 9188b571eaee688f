#pragma once

#include "editor/project/editing.h"
#include "editor/widgets/tab_order.h"

#include <QDialog>
#include <QTimer>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace tidepool {

class Workspace;

/// A form that ends in one edit. It says what is wrong with the form while that is filled in, and
/// stays open if the edit is refused.
class EditDialog : public InReadingOrder<QDialog> {
public:
    void accept() override;

protected:
    EditDialog(Workspace& workspace, QWidget* parent, const QString& title, const QString& subject,
               const QString& action);

    /// Brings what the dialog shows up to date with the form, and gives a note on it, which may be
    /// empty. Throws authoring::Refusal if the form cannot be accepted.
    virtual QString review() = 0;
    /// Follows a review that went well. Returns false if the edit was refused.
    virtual bool perform() = 0;

    Workspace& workspace() const { return m_workspace; }
    /// Between the subject and the note.
    QBoxLayout* form() const { return m_form; }
    void addCaption(const QString& text);
    /// Reviews the form once typing pauses.
    void reviewSoon() { m_pause.start(); }
    /// Returns whether it can be accepted.
    bool reviewNow();

    void showEvent(QShowEvent* event) override;

private:
    void showNote(const QString& text, const char* look);

    Workspace& m_workspace;
    QBoxLayout* m_form;
    QLabel* m_note;
    QPushButton* m_accept;
    QTimer m_pause;
};

} // namespace tidepool
