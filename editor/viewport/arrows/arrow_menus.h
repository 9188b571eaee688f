#pragma once

#include "core/runtime/inspection/survey.h"
#include "editor/theme/colors.h"
#include "editor/viewport/arrows/arrow_settings.h"

#include <QMenu>

namespace tidepool {

class Workspace;

/// Chooses which arrows are drawn, and remembers that for each game. It is also their legend.
class ArrowChoices final : public QMenu {
    Q_OBJECT

public:
    ArrowChoices(Workspace& workspace, QWidget* parent);

    const ArrowSettings& settings() const { return m_settings; }

signals:
    void changed();

private:
    void fill();
    void addKind(const QString& text, const std::string& name, const ThemeColor& color);
    void store();

    Workspace& m_workspace;
    QString m_group;
    ArrowSettings m_settings;
};

/// Appends what can be done with one arrow of the game on show. `show` is to bring an entity into view.
void addArrowActions(QMenu& menu, Workspace& workspace, const Survey::Link& link,
                     const std::function<void(EntityRef)>& show);

} // namespace tidepool
