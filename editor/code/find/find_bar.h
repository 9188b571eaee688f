#pragma once

#include "editor/code/find/text_search.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace tidepool {

class ClaimedKeys;
class GameSearch;
class SourceView;

/// Finds and replaces, in the file on show or in all of the game's.
class FindBar final : public QWidget {
    Q_OBJECT

public:
    /// It adds its commands to `keys`, and shows `everywhere` while it searches all files.
    FindBar(SourceView& view, GameSearch& everywhere, ClaimedKeys& keys);

    /// Call it when any of the game's files has changed.
    void refreshEverywhere();

protected:
    bool focusNextPrevChild(bool isForward) override;
    void resizeEvent(QResizeEvent*) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void layOut(ClaimedKeys& keys);
    void open(bool replaces, bool isEverywhere);
    void dismiss();
    TextSearch search() const;

    void followQuestion();
    void refreshHere();
    void showCount(const QString& count);
    void showCountHere();
    void step(int direction);
    void selectFrom(int position);
    void replaceOne();
    void replaceAll();

    SourceView& m_view;
    GameSearch& m_everywhere;
    QLineEdit* m_wanted;
    QLineEdit* m_replacement;
    QWidget* m_replacing;
    QLabel* m_count;
    QAction* m_matchCase = nullptr;
    QAction* m_wholeWords = nullptr;
    QAction* m_regularExpression = nullptr;
    QAction* m_allFiles = nullptr;
    QAction* m_showReplace = nullptr;
    /// In the file on show.
    std::vector<TextRange> m_matches;
};

} // namespace tidepool
