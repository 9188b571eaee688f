#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace tidepool {

struct LossQuestion {
    QString title;
    QString text;
    /// The words on the two buttons beside Cancel.
    QString keeping;
    QString dropping;
};

/// Asks about work that is about to be lost, unless `parent` is asking already. Cancel calls nothing.
void askBeforeLoss(QWidget* parent, const LossQuestion& question,
                   const std::function<void(bool keeps)>& answered);

} // namespace tidepool
