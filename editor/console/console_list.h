#pragma once

#include "editor/console/console_model.h"

#include <QListView>

namespace tidepool {

class EmptyState;

/// Shows console lines as plain text. They can be copied, and lead to the code.
class ConsoleList final : public QListView {
    Q_OBJECT

public:
    ConsoleList(const QString& emptyIcon, QString emptyText);

    void append(std::vector<ConsoleLine> lines);
    void clear();
    bool isAtEnd() const;

signals:
    void linkChosen(const tidepool::SourceLink& link);

private:
    void copySelection() const;

    ConsoleModel* m_model;
    EmptyState* m_empty;
    QString m_emptyText;
};

} // namespace tidepool
