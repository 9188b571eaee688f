#pragma once

#include "editor/code/assist/advisor.h"

#include <QFrame>

class QLabel;
class QListWidget;

namespace tidepool {

class SourceView;

/// Offers what can be written at the cursor. It opens as a word begins or after a dot, and narrows as
/// the word grows. The focus stays in the text.
class CompletionList final : public QFrame {
    Q_OBJECT

public:
    CompletionList(SourceView& view, const Advisor& advisor);

    void request();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void followKey(const QString& text);
    void narrow();
    void describeCurrent();
    bool handleKey(const QKeyEvent& key);
    void takeCurrent();
    void dismiss();
    QString typedPart() const;

    SourceView& m_view;
    const Advisor& m_advisor;
    QListWidget* m_list;
    QLabel* m_detail;
    /// Where the word that is being completed begins.
    std::optional<int> m_wordBegin;
    std::vector<assist::Symbol> m_choices;
    std::vector<const assist::Symbol*> m_rows;
    LatestJob m_job;
};

} // namespace tidepool
