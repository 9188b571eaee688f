#pragma once

#include "editor/inspector/fields/field_context.h"
#include "editor/theme/colors.h"

#include <QToolButton>

class QLabel;
class QMenu;

namespace tidepool {

/// The bar over a section, which folds it and has its menu.
class SectionHeading final : public QToolButton {
public:
    /// `address` names the fold in the context. With no `fillMenu` there is no menu.
    SectionHeading(FieldContext& context, QString address, const QString& title,
                   std::function<void(QMenu&)> fillMenu = {});

    bool isFolded() const { return m_context.toggledFolds.contains(m_address); }
    void showIcon(const QString& name, const ThemeColor& tint);
    void showOpen(bool isOpen);
    /// A few words at the end of the bar.
    void setAside(const QString& text);

private:
    void popUpMenu(QPoint at);

    FieldContext& m_context;
    QString m_address;
    std::function<void(QMenu&)> m_fillMenu;
    QString m_iconName;
    QLabel* m_aside;
};

} // namespace tidepool
