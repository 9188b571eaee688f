#include "editor/welcome/new_game_dialog.h"

#include "editor/theme/icons.h"
#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/dialog_buttons.h"

#include <QAction>
#include <QBoxLayout>
#include <QDir>
#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>

namespace tidepool {
namespace {

constexpr auto gamesLocationKey = "gamesLocation";

QString unusedName(const QDir& location, const QString& wanted)
{
    QString name = wanted;
    for (int number = 2; location.exists(name); ++number)
        name = QString("%1-%2").arg(wanted).arg(number);
    return name;
}

} // namespace

NewGameDialog::NewGameDialog(std::optional<Example> example, QWidget* parent)
    : QDialog(parent),
      m_example(std::move(example)),
      m_name(new QLineEdit),
      m_location(new QLineEdit),
      m_note(makeLabel({})),
      m_create(new QPushButton("Create and Open"))
{
    setWindowTitle(m_example ? "Copy Example" : "New Game");
    setMinimumWidth(460);

    m_location->setObjectName("location");
    m_location->setText(QSettings().value(gamesLocationKey, QDir::home().filePath("Tidepool")).toString());
    QAction* choose = m_location->addAction(icon("folder2-open"), QLineEdit::TrailingPosition);
    choose->setToolTip("Choose a folder");
    m_name->setObjectName("name");
    m_name->setText(unusedName(m_location->text(), m_example ? toQString(m_example->name) : "my-game"));
    m_name->selectAll();
    m_note->setObjectName("note");
    m_note->setWordWrap(true);

    QBoxLayout* column = makeColumn(this, {20, 18, 20, 18}, 8);
    column->addWidget(
        makeLabel(m_example ? "Make your own copy of this example" : "Start a new game", "subject"));
    column->addSpacing(4);
    column->addWidget(makeLabel("Name", "muted"));
    column->addWidget(m_name);
    column->addWidget(makeLabel("Location", "muted"));
    column->addWidget(m_location);
    column->addWidget(m_note, 1);
    column->addLayout(makeDialogButtons(*this, m_create));

    connect(choose, &QAction::triggered, this, &NewGameDialog::browse);
    connect(m_name, &QLineEdit::textChanged, this, &NewGameDialog::showDestination);
    connect(m_location, &QLineEdit::textChanged, this, &NewGameDialog::showDestination);
    showDestination();
}

QString NewGameDialog::folder() const
{
    QString location = m_location->text().trimmed();
    if (location == "~" || location.startsWith("~/"))
        location.replace(0, 1, QDir::homePath());
    return QDir::cleanPath(QDir(location).absoluteFilePath(m_name->text().trimmed()));
}

void NewGameDialog::accept()
{
    const std::filesystem::path path = toPath(folder());
    if (const auto failure = m_example ? copyExample(*m_example, path) : createGame(path)) {
        setLook(m_note, "error");
        m_note->setText(toQString(*failure));
        return;
    }
    QSettings().setValue(gamesLocationKey, m_location->text());
    QDialog::accept();
}

void NewGameDialog::browse()
{
    const QString chosen = QFileDialog::getExistingDirectory(this, "Location", m_location->text());
    if (!chosen.isEmpty())
        m_location->setText(chosen);
}

void NewGameDialog::showDestination()
{
    const bool isComplete = !m_name->text().trimmed().isEmpty() && !m_location->text().trimmed().isEmpty();
    m_create->setEnabled(isComplete);
    setLook(m_note, "faint");
    m_note->setText(isComplete ? "Its files go in " + folder() : "A game needs a name and a location.");
}

} // namespace tidepool
