#pragma once

#include "editor/inspector/inspector_context.h"

#include <QWidget>

class QMenu;

namespace tidepool {

class FieldRows;
class SectionHeading;

/// One component or singleton: a heading that folds, over a row for each field. It serves one entity
/// after another.
class SectionView final : public QWidget {
public:
    /// `type` is null for a component that the code lacks.
    SectionView(InspectorContext& context, std::string name, const Type* type);

    /// Shows only the fields that have each of the words, and hides itself if that leaves none.
    void present(const SheetSection& section, const QStringList& searched);

private:
    void showFold();
    void fillMenu(QMenu& menu);

    InspectorContext& m_context;
    std::string m_name;
    const Type* m_type;
    SectionHeading* m_heading;
    FieldRows* m_rows;
    bool m_isRemovable = false;
    bool m_isSearched = false;
};

} // namespace tidepool
