#pragma once

#include "editor/inspector/fields/field_editor.h"
#include "editor/inspector/inspector_context.h"

namespace tidepool {

class RemarkList;

/// A row for each field of a component, a singleton or an edge, and its problems. It serves one entity after
/// another.
class FieldRows final : public QWidget {
public:
    /// `type` is null for a component that the code lacks. The rows' addresses start with `address`.
    FieldRows(InspectorContext& context, const QString& address, const Type* type);

    /// Shows only the fields that have each of the words, and says whether the section is wanted at all.
    bool present(const SheetSection& section, const QStringList& searched);
    bool isEmpty() const;
    /// Those that the text sets.
    std::vector<std::string> setFields() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Row {
        FieldEditor* editor = nullptr;
        QToolButton* revert = nullptr;
        /// Null for the target of an edge.
        QToolButton* watch = nullptr;
        /// Made when first needed.
        RemarkList* problem = nullptr;
        bool isSet = false;
        bool isOverride = false;
    };

    bool isTarget(std::size_t index) const { return m_isEdge && index == 0; }
    void addRow(const QString& address, std::size_t index);
    void commit(const FieldEdit& edit);
    void present(Row& row, const SheetField& field, bool isWanted);
    void fillFieldMenu(QMenu& menu, std::size_t index, const FieldSpec& spec, const Shown& shown);

    InspectorContext& m_context;
    SectionKey m_key;
    const Type* m_type;
    bool m_isEdge = false;
    RemarkList* m_problems;
    QToolButton* m_unlink = nullptr;
    std::vector<Row> m_rows;
};

/// `name` is that of `owner`, or of one of its members.
void offerRename(QMenu& menu, InspectorContext& context, const QString& title, const Type& owner,
                 const std::string& name);
/// Rename, and Show the Declaration. `noun` is such as "Component".
void offerDeclaration(QMenu& menu, InspectorContext& context, const QString& noun, const Type& type);

} // namespace tidepool
