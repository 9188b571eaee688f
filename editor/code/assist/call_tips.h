#pragma once

#include "editor/code/assist/advisor.h"

namespace tidepool {

class CodeTip;
class SourceView;

/// Shows the parameters of the call that is being typed, until the cursor leaves it.
class CallTips final : public QObject {
public:
    CallTips(SourceView& view, const Advisor& advisor);

    void request();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void show(const std::optional<assist::CallHelp>& help);
    void dismiss();

    SourceView& m_view;
    const Advisor& m_advisor;
    CodeTip* m_tip;
    /// Where the tip was first shown on this line, so that it does not creep along with the cursor.
    int m_anchor = 0;
    LatestJob m_job;
};

} // namespace tidepool
