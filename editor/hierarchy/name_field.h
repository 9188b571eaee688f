#pragma once

#include <QLineEdit>
#include <QPointer>

#include <functional>

class QLabel;

namespace tidepool {

/// Takes any name, and shows beside it the identifier that it will be saved as, if that is another.
class NameField final : public QLineEdit {
public:
    using SavedName = std::function<QString(const QString& typed)>;

    NameField(SavedName savedName, QWidget* parent);
    ~NameField() override;

protected:
    bool event(QEvent* event) override;

private:
    void showHint();

    SavedName m_savedName;
    /// A child of the parent, since it lies outside the field.
    QPointer<QLabel> m_hint;
};

} // namespace tidepool
