#include "editor/commands/command_palette.h"

#include "editor/commands/game_places.h"
#include "editor/commands/offering_list.h"
#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QSettings>

#include <algorithm>

namespace tidepool {
namespace {

constexpr auto recentCommandsKey = "commands/recent";
constexpr int mostRecentCommands = 10;
constexpr int mostOfferingsOnShow = 14;

QStringList recentCommands()
{
    return QSettings().value(recentCommandsKey).toStringList();
}

void rememberCommand(const QString& id)
{
    QStringList ids = recentCommands();
    ids.removeAll(id);
    ids.prepend(id);
    QSettings().setValue(recentCommandsKey, ids.mid(0, mostRecentCommands));
}

std::vector<Offering> thoseWithKeys(std::vector<Offering> commands)
{
    std::erase_if(commands, [](const Offering& command) { return command.keys.isEmpty(); });
    return commands;
}

} // namespace

CommandPalette::CommandPalette(QWidget& window, Workspace& workspace, std::vector<Offering> commands,
                               std::vector<Offering> files)
    : QFrame(&window, Qt::Popup),
      m_workspace(workspace),
      m_focusBefore(QApplication::focusWidget()),
      m_shortcuts(thoseWithKeys(commands)),
      m_commands(std::move(commands)),
      m_files(std::move(files)),
      m_declarations(offerDeclarations(workspace)),
      m_field(new QLineEdit),
      m_list(new OfferingList),
      m_count(makeLabel({}, "prose"))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_NoMouseReplay);
    setLook(this, "commands");
    setAccessibleName("Command palette");
    m_field->setAccessibleName("Command or place");
    m_field->setPlaceholderText("Go to a file, a declaration or an entity");
    m_field->setMinimumHeight(30);
    m_list->setAccessibleName("Matches");
    m_count->setObjectName("offeringCount");

    QBoxLayout* footer = makeRow(nullptr, {4, 0, 4, 0});
    footer->addWidget(
        new ElidedLabel(">  commands      @  declarations      #  entities      ?  shortcuts      "
                        "no sign: go anywhere",
                        "prose"),
        1);
    footer->addWidget(m_count);
    QBoxLayout* column = makeColumn(this, {8, 8, 8, 8}, 6);
    column->addWidget(m_field);
    column->addWidget(m_list);
    column->addLayout(footer);

    connect(m_field, &QLineEdit::textChanged, this, &CommandPalette::search);
    connect(m_list, &QListWidget::itemClicked, this, &CommandPalette::takeCurrent);
    m_field->installEventFilter(this);
}

void CommandPalette::open(const QString& typed)
{
    const QWidget& window = *parentWidget();
    setFixedWidth(std::min(680, window.width() - 24));
    move(window.mapToGlobal(QPoint((window.width() - width()) / 2, 44)));
    {
        const QSignalBlocker quiet(m_field);
        m_field->setText(typed);
    }
    search();
    show();
    m_field->setFocus(Qt::PopupFocusReason);
}

bool CommandPalette::eventFilter(QObject*, QEvent* event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    const int page = m_list->height() / OfferingList::rowHeight;
    switch (static_cast<QKeyEvent*>(event)->key()) {
    case Qt::Key_Up:
    case Qt::Key_Backtab: moveBy(-1); return true;
    case Qt::Key_Down:
    case Qt::Key_Tab: moveBy(1); return true;
    case Qt::Key_PageUp: moveBy(-std::min(page, m_list->currentRow())); return true;
    case Qt::Key_PageDown: moveBy(std::min(page, m_list->count() - 1 - m_list->currentRow())); return true;
    case Qt::Key_Return:
    case Qt::Key_Enter: takeCurrent(); return true;
    default: return false;
    }
}

std::vector<const Offerings*> CommandPalette::kindsFor(QChar sign)
{
    if (sign == commandSign)
        return {&m_commands};
    if (sign == shortcutSign)
        return {&m_shortcuts};
    if (sign == declarationSign)
        return {&m_declarations};
    if (!m_entities) {
        m_entities = offerEntities(m_workspace);
        m_spawned = offerSpawnedEntities(m_workspace);
    }
    if (sign == entitySign)
        return {m_entities.get(), m_spawned.get()};
    return {&m_files, &m_declarations, m_entities.get(), m_spawned.get()};
}

void CommandPalette::search()
{
    const QString typed = m_field->text().trimmed();
    const std::vector<const Offerings*> kinds = kindsFor(typed.isEmpty() ? QChar() : typed.front());
    const bool hasSign = kinds.front() != &m_files;
    FoundOfferings found = searchOfferings(kinds, typed.mid(hasSign ? 1 : 0).trimmed(), recentCommands());
    m_count->setText(found.count == 0 ? "Nothing matches" : counted(found.count, "match", "matches"));
    m_list->present(std::move(found.listed));

    const int fitting = (parentWidget()->height() - 130) / OfferingList::rowHeight;
    m_list->setFixedHeight(std::min({m_list->count(), mostOfferingsOnShow, std::max(fitting, 3)}) *
                           OfferingList::rowHeight);
    layout()->activate();
    resize(width(), sizeHint().height());
}

void CommandPalette::moveBy(int rows)
{
    if (const int count = m_list->count(); count > 0)
        m_list->setCurrentRow((m_list->currentRow() + rows + count) % count);
}

void CommandPalette::takeCurrent()
{
    const Offering* current = m_list->current();
    if (!current || !current->isEnabled)
        return;
    if (!current->id.isEmpty())
        rememberCommand(current->id);
    const std::function<void()> take = current->take;
    close();
    if (m_focusBefore)
        m_focusBefore->setFocus(Qt::PopupFocusReason);
    // Places are in the main window, and the keys may have been with a floating dock.
    if (const QString typed = m_field->text().trimmed();
        !typed.startsWith(commandSign) && !typed.startsWith(shortcutSign))
        parentWidget()->activateWindow();
    take();
}

} // namespace tidepool
