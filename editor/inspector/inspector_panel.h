#pragma once

#include "editor/inspector/fields/field_editor.h"
#include "editor/project/selection.h"

#include <map>

class QLabel;

namespace tidepool {

class EmptyState;
class InspectorHeader;
class Workspace;

/// The values of the selected entity or singleton. They can be changed while the game plays or is paused.
class InspectorPanel final : public QWidget {
    Q_OBJECT

public:
    explicit InspectorPanel(Workspace& workspace);
    ~InspectorPanel() override;

private:
    struct Section {
        ValueView value;
        std::function<LiveEdit(FieldPath, Value)> makeEdit;
    };

    void followSelection();
    void refresh();
    void showEntity(const EntityRef& entity);
    void showSingleton(const SingletonRef& singleton);
    void showSections(const std::vector<Section>& sections);
    void showNothing(const QString& why);
    FieldEditor* makeEditor(const Section& section);

    Workspace& m_workspace;
    InspectorHeader* m_header;
    QBoxLayout* m_column;
    QLabel* m_readOnlyNote;
    EmptyState* m_empty;

    /// Describes the values in the editors, so it must outlive them.
    std::shared_ptr<const Program> m_program;
    Selectable m_subject;
    FieldContext m_context;
    std::map<const Type*, FieldEditor*> m_editors;
};

} // namespace tidepool
