#pragma once

#include "editor/inspector/fields/field_editor.h"
#include "editor/inspector/inspector_context.h"

namespace tidepool {

class RemarkList;

/// One component or singleton: a heading that folds, over a row for each field. It serves one entity
/// after another.
class SectionView final : public QWidget {
public:
    /// `type` is null for a component that the code lacks.
    SectionView(InspectorContext& context, std::string name, const Type* type);

    /// Shows only the fields that have each of the words, and hides itself if that leaves none.
    void present(const SheetSection& section, const QStringList& searched);

private:
    struct Row {
        FieldEditor* editor = nullptr;
        QToolButton* revert = nullptr;
        QToolButton* watch = nullptr;
        /// Made when first needed.
        RemarkList* problem = nullptr;
        bool isSet = false;
        bool isOverride = false;
    };

    void addRow(std::size_t index);
    void present(Row& row, const SheetField& field, bool isWanted);
    void showFold();
    void showMenu(QPoint at);
    void fillFieldMenu(QMenu& menu, std::size_t index, const FieldSpec& spec, const Shown& shown);
    /// `name` is that of `owner`, or of one of its members.
    void offerRename(QMenu& menu, const QString& title, const Type& owner, const std::string& name);

    InspectorContext& m_context;
    std::string m_name;
    const Type* m_type;
    QToolButton* m_fold;
    QWidget* m_body;
    RemarkList* m_problems;
    std::vector<Row> m_rows;
    bool m_isRemovable = false;
    bool m_isSearched = false;
};

} // namespace tidepool
