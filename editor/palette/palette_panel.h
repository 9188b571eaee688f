#pragma once

#include "editor/palette/image_files.h"
#include "editor/palette/thumbnails.h"

#include <QTimer>
#include <QWidget>

class QLineEdit;
class QMenu;

namespace tidepool {

class EmptyState;
class PaletteModel;
class PaletteView;

/// What can be placed in a scene, and the scenes themselves.
class PalettePanel final : public QWidget {
    Q_OBJECT

public:
    explicit PalettePanel(Workspace& workspace);

    /// Whether its items or their pictures have yet to catch up with the game.
    bool isBusy() const
    {
        return m_refreshing.isActive() || m_drawingPause.isActive() || m_thumbnails.isBusy();
    }

    /// New Scene and Import Images.
    const QList<QAction*>& addingActions() const { return m_addingActions; }

protected:
    void showEvent(QShowEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addShortcuts();
    void makeAddingActions();
    void importImages(const std::vector<std::filesystem::path>& files);
    void refresh();
    void followSearch();
    void followHeld();

    // Each takes a copy, since an edit replaces the model's items.
    using Act = void (PalettePanel::*)(const PaletteItem&);
    void actOn(const QModelIndex& index, Act act);
    void toggleHeld(const PaletteItem& item);
    /// Places it, or opens a scene.
    void activate(const PaletteItem& item);
    void rename(const PaletteItem& item);
    void remove(const PaletteItem& item);
    /// Tells the user if it cannot be placed now.
    bool requirePlaceable(const PaletteItem& item);

    void showMenu(const QModelIndex& index, QPoint globalPosition);
    void addItemActions(QMenu& menu, const PaletteItem& item);
    void chooseImages(bool allowsMany,
                      const std::function<void(const std::vector<std::filesystem::path>&)>& take);

    Workspace& m_workspace;
    ImageFiles m_images;
    Thumbnails m_thumbnails;
    PaletteModel* m_model;
    QLineEdit* m_search;
    PaletteView* m_view;
    EmptyState* m_empty;
    QList<QAction*> m_addingActions;
    QTimer m_refreshing;
    QTimer m_drawingPause;
};

} // namespace tidepool
