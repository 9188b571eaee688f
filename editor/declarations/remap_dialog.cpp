#include "editor/declarations/remap_dialog.h"

#include "core/authoring/refusal.h"
#include "editor/project/workspace.h"
#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>

#include <algorithm>

namespace tidepool {
namespace {

QString describeStray(const authoring::Stray& stray)
{
    using Kind = authoring::Stray::Kind;
    if (stray.kind == Kind::Component)
        return QString("The code has no component %1").arg(toQString(stray.name));
    return QString("%1 has no %2 %3")
        .arg(toQString(stray.owner), stray.kind == Kind::Field ? "field" : "member", toQString(stray.name));
}

} // namespace

RemapDialog::RemapDialog(Workspace& workspace, QWidget* parent, authoring::Stray stray)
    : EditDialog(workspace, parent, "Remap", describeStray(stray), "Remap"),
      m_stray(std::move(stray)),
      m_choices(remapChoices(workspace.reader(), m_stray)),
      m_uses(countUses(workspace.reader(), m_stray)),
      m_list(new QListWidget)
{
    setMinimumWidth(440);
    QLineEdit* search = makeSearchField("Search");
    search->setObjectName("search");
    m_list->setObjectName("choices");
    m_list->setFocusPolicy(Qt::NoFocus);
    setLook(m_list, "choices");

    addCaption("What is it called now?");
    form()->addWidget(search);
    form()->addWidget(m_list, 1);
    search->setFocus();
    showChoices({});

    connect(search, &QLineEdit::textChanged, this, &RemapDialog::showChoices);
    connect(m_list, &QListWidget::currentRowChanged, this, [this] { reviewSoon(); });
    connect(m_list, &QListWidget::itemDoubleClicked, this, &RemapDialog::accept);
}

void RemapDialog::showChoices(const QString& search)
{
    m_list->clear();
    for (const std::string& choice : m_choices) {
        if (toQString(choice).contains(search.trimmed(), Qt::CaseInsensitive))
            m_list->addItem(toQString(choice));
    }
    m_list->setCurrentRow(0);
}

void RemapDialog::keyPressEvent(QKeyEvent* event)
{
    const int step = event->key() == Qt::Key_Down ? 1 : event->key() == Qt::Key_Up ? -1 : 0;
    if (step != 0 && m_list->count() > 0)
        m_list->setCurrentRow(std::clamp(m_list->currentRow() + step, 0, m_list->count() - 1));
    else
        EditDialog::keyPressEvent(event);
}

QString RemapDialog::review()
{
    if (!m_list->currentItem())
        throw authoring::Refusal(
            "There is nothing to choose. Until there is, scenes keep {} as it is written.", m_stray.name);
    return QString("%1 becomes %2 in %3, across all scenes. Values stay as they are written.")
        .arg(toQString(m_stray.name), m_list->currentItem()->text(), counted(m_uses, "place", "places"));
}

bool RemapDialog::perform()
{
    const Edit edit = [this](authoring::SceneWriter& writer) {
        remap(writer, m_stray, m_list->currentItem()->text().toStdString());
    };
    return workspace().editing().perform("Remap " + toQString(m_stray.name), edit);
}

} // namespace tidepool
