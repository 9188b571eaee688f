#pragma once

#include "editor/code/assist/advisor.h"
#include "editor/code/text/shown_text.h"

#include <QTimer>

namespace tidepool {

class CodeTip;
class SourceView;

/// Explains the name or the problem that the mouse rests on.
class HoverTips final : public QObject {
public:
    HoverTips(SourceView& view, const Advisor& advisor);

    void explain(int position);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void followMouse(QPoint point);
    QString problemsAt(int position) const;
    void dismiss();

    SourceView& m_view;
    const Advisor& m_advisor;
    CodeTip* m_tip;
    /// The word or the sign under the mouse.
    TextRange m_pointed;
    QTimer m_rest;
    LatestJob m_job;
};

} // namespace tidepool
