#pragma once

#include "core/runtime/inspection.h"

class QMenu;
class QToolButton;
class QWidget;

// The inspector's ways into watching. All are about what is selected, and `owner` is a component, a
// singleton or a relationship of it, of which `key` picks the edge.

namespace tidepool {

struct InspectorContext;
struct SectionKey;
class Workspace;

/// For the value at `path`, whose type is `type`, and for each part of a vector.
void offerWatching(QMenu& menu, InspectorContext& context, const Type& owner, const SectionKey& key,
                   const FieldPath& path, const Type& type);

/// Asks who changed a field. It reads `key` when it is clicked.
QToolButton* makeWatchButton(InspectorContext& context, const Type& owner, const SectionKey& key,
                             std::size_t field);
/// Lights it while the field is watched.
void presentWatchButton(QToolButton& button, InspectorContext& context, const Type& owner,
                        const SectionKey& key, std::size_t field);

/// Show Trail and Pause When Destroyed, there while an entity of the match is selected in a running game.
QWidget* makeEntityWatchButtons(Workspace& workspace);

} // namespace tidepool
