#pragma once

#include "core/base/source.h"
#include "editor/profiler/examined.h"

#include <QHash>
#include <QIcon>
#include <QWidget>

namespace tidepool {

class FigureTable;
struct CostRow;
struct FigureRow;

/// The rows that a tick and its frame add up from.
class CostTable final : public QWidget {
    Q_OBJECT

public:
    CostTable();

    void present(const Examined& examined, const Program& program);
    std::optional<SystemId> selectedSystem() const;
    void select(std::optional<SystemId> system);

signals:
    /// Not for what `present` does.
    void selectionChanged();
    void declarationWanted(tidepool::SourceRange range);

private:
    struct Subject {
        std::optional<SystemId> system;
        SourceRange declaredAt;
    };

    FigureRow rowFor(const CostRow& cost, const QString& parentKey, std::chrono::nanoseconds whole,
                     const Examined& examined);

    FigureTable* m_table;
    QIcon m_criticalIcon;
    QIcon m_otherIcon;
    /// By the key of its row.
    QHash<QString, Subject> m_subjects;
    bool m_isPresenting = false;
};

} // namespace tidepool
