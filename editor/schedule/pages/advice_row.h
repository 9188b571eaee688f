#pragma once

#include "core/lang/analysis/advice.h"

#include <QWidget>

class QLabel;

namespace tidepool {

/// One piece of advice: what to change, what that would gain, and why.
class AdviceRow final : public QWidget {
    Q_OBJECT

public:
    explicit AdviceRow(Advice advice);

    const Advice& advice() const { return m_advice; }
    /// The same advice, with a newer estimate.
    void setAdvice(Advice advice);

signals:
    /// The pointer or the keyboard has come to it, or left it.
    void considered(bool isConsidered);
    void fixWanted();
    void codeWanted();

protected:
    bool event(QEvent* event) override;

private:
    QString gain() const;

    Advice m_advice;
    QLabel* m_gain;
};

} // namespace tidepool
