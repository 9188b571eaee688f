#pragma once

#include "editor/schedule/schedule_view.h"
#include "tests/editor/open_editor.h"

namespace tidepool {

/// The editor on a game whose graph has been drawn.
class OpenSchedule : public OpenEditor {
public:
    explicit OpenSchedule(const QString& code);

    ScheduleView* view() const { return find<ScheduleView>(); }
    const Diagram& diagram() const { return *view()->diagram(); }
    const SystemCard& card(const QString& name) const;
    /// Null if none is drawn.
    const WaitArrow* arrow(const QString& earlier, const QString& later) const;
    /// In tick order.
    QString cardNames() const;
    QString selectedNames() const;
    /// Of a label of rich text, without the markup.
    QString prose(const QString& label = "explanation") const;

    void clickCard(const QString& name, Qt::KeyboardModifiers modifiers = {}) const;
    void clickArrow(const QString& earlier, const QString& later) const;
    void clickTool(const QString& name) const;
    void enlarge() const;
};

} // namespace tidepool
