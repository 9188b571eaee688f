#pragma once

#include "editor/project/watching/watch_list.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace tidepool {

class ChangeList;
class EmptyState;

/// Answers "Who changed this?" for one watched field.
class ChangesPane final : public QWidget {
public:
    explicit ChangesPane(Workspace& workspace);

    void present(const std::optional<Watch>& field);

private:
    void listAuthors();
    std::string chosenAuthor() const;

    Workspace& m_workspace;
    std::optional<Watch> m_field;
    QLabel* m_title;
    QComboBox* m_authors;
    ChangeList* m_list;
    EmptyState* m_empty;
};

} // namespace tidepool
