#pragma once

#include "editor/inspector/inspector_context.h"

#include <QTimer>
#include <QWidget>

#include <map>

class QBoxLayout;
class QLabel;
class QLineEdit;

namespace tidepool {

class EmptyState;
class InspectorHeader;
class RelationshipView;
class RemarkList;
class SectionView;

/// The values of what is selected: as its file has them while the game is stopped, and live while it plays.
class InspectorPanel final : public QWidget {
    Q_OBJECT

public:
    explicit InspectorPanel(Workspace& workspace);
    ~InspectorPanel() override;

private:
    QWidget* makeToolBar();
    QWidget* makeAddButtons();

    /// Never at once: an edit comes from an editor that a refresh might delete.
    void refreshSoon();
    void refresh();
    /// What is still being typed or picked goes to the subject that it was meant for.
    void finishEditing();
    void present(const Sheet& sheet);
    void presentSections(const std::vector<SheetSection>& sections);
    void presentRelationships(const std::vector<SheetRelationship>& relationships);
    /// Scrolls to it, and puts the focus on its heading.
    void enterSection(SectionView& section);
    void enterFirstField();
    void deleteSections();

    InspectorContext m_context;
    bool m_isSubjectStale = true;
    bool m_isRefreshPosted = false;
    bool m_showsText = false;
    QTimer m_pause;

    QLineEdit* m_search;
    InspectorHeader* m_header;
    RemarkList* m_remarks;
    QBoxLayout* m_sectionColumn;
    QBoxLayout* m_relationshipColumn;
    QWidget* m_addButtons;
    QLabel* m_footnote;
    EmptyState* m_empty = nullptr;

    /// All that were ever shown for the program, since making one takes far longer than refreshing it.
    std::map<std::string, SectionView*> m_sections;
    std::map<const Type*, RelationshipView*> m_relationshipViews;
    // The names of those on show that the code has.
    std::vector<std::string> m_components;
    std::vector<std::string> m_relationships;
    /// Until its section is on show.
    std::string m_justAdded;
};

} // namespace tidepool
