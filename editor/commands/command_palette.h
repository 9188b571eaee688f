#pragma once

#include "editor/commands/offerings.h"

#include <QFrame>
#include <QPointer>

class QLabel;
class QLineEdit;

namespace tidepool {

class OfferingList;
class Workspace;

/// Finds a command, or a place in the game, by a few of its letters. The first sign typed says which.
/// It deletes itself as it closes, and gives the focus back before anything is done.
class CommandPalette final : public QFrame {
    Q_OBJECT

public:
    static constexpr char commandSign = '>';
    static constexpr char shortcutSign = '?';
    static constexpr char declarationSign = '@';
    static constexpr char entitySign = '#';

    CommandPalette(QWidget& window, Workspace& workspace, std::vector<Offering> commands,
                   std::vector<Offering> files);

    /// Shows it with `typed` in its field.
    void open(const QString& typed);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    std::vector<const Offerings*> kindsFor(QChar sign);
    void search();
    void moveBy(int rows);
    void takeCurrent();

    Workspace& m_workspace;
    QPointer<QWidget> m_focusBefore;
    ListedOfferings m_shortcuts;
    ListedOfferings m_commands;
    ListedOfferings m_files;
    ListedOfferings m_declarations;
    /// Null until they are searched.
    std::unique_ptr<Offerings> m_entities;
    std::unique_ptr<Offerings> m_spawned;
    QLineEdit* m_field;
    OfferingList* m_list;
    QLabel* m_count;
};

} // namespace tidepool
