#pragma once

#include <QString>

#include <optional>

class QWidget;

namespace tidepool {

/// Where the focus is among field editors, and what is typed there, for when they must be made anew.
class FocusMark {
public:
    /// Takes the typed text away from its field, so that it is not committed as that goes.
    explicit FocusMark(const QWidget& panel);

    void restoreIn(const QWidget& panel) const;

private:
    QString m_address;
    qsizetype m_control = -1;
    bool m_isResting = false;
    std::optional<QString> m_typed;
};

} // namespace tidepool
