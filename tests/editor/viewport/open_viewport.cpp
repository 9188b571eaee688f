#include "tests/editor/viewport/open_viewport.h"

#include "editor/widgets/wording.h"

#include <QApplication>
#include <QRegularExpression>
#include <QWheelEvent>

namespace tidepool {

OpenViewport::OpenViewport(const QString& code) : OpenEditor(code)
{
    QVERIFY(settle());
}

bool awaitPicture(const OpenEditor& editor)
{
    auto* view = editor.find<SceneView>();
    Workspace& workspace = editor.workspace();
    return QTest::qWaitFor(
        [&] {
            const GameReport& report = workspace.game().report();
            const DrawList& picture = *view->sight().picture();
            const Camera wanted = view->camera().isGames() ? picture.gameCamera : view->camera().inUse();
            return !workspace.project().isCompiling() &&
                   report.program == workspace.project().lastGoodProgram() && report.survey &&
                   picture.screenSize == Float2(view->screenSize().width, view->screenSize().height) &&
                   picture.camera == wanted;
        },
        15000);
}

void OpenViewport::beginDrag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers,
                             Qt::MouseButton button) const
{
    QWindow* handle = window()->windowHandle();
    QTest::mousePress(handle, button, modifiers, view()->mapTo(window(), from));
    for (const QPoint point : {(from + to) / 2, to})
        QTest::mouseEvent(QTest::MouseMove, handle, Qt::NoButton, modifiers, view()->mapTo(window(), point));
}

void OpenViewport::endDrag(QPoint at, Qt::MouseButton button) const
{
    QTest::mouseRelease(window()->windowHandle(), button, {}, view()->mapTo(window(), at));
}

void OpenViewport::dragPixels(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers,
                              Qt::MouseButton button) const
{
    beginDrag(from, to, modifiers, button);
    endDrag(to, button);
}

void OpenViewport::turnWheel(QPoint at, int notches) const
{
    QWheelEvent event(at, view()->mapToGlobal(at), {}, {0, notches * QWheelEvent::DefaultDeltasPerStep},
                      Qt::NoButton, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(view(), &event);
}

QString OpenViewport::blockOf(const QString& name) const
{
    const QRegularExpression block("entity " + name + "\\b[^{]*\\{ ((?:(?!entity )[^{}]|\\{[^{}]*\\})*)");
    return block.match(text().simplified()).captured(1).trimmed();
}

QString OpenViewport::placeOf(const std::string& dottedPath) const
{
    const std::optional<EntityRef> entity = workspace().scene().entityOf(path(dottedPath));
    const Survey::Spot* spot = entity ? view()->sight().survey().find(*entity) : nullptr;
    const auto rounded = [](double number) { return std::round(number * 1000) / 1000 + 0.0; };
    return spot ? QString("%1, %2").arg(rounded(spot->place.x)).arg(rounded(spot->place.y)) : QString();
}

QString OpenViewport::selected() const
{
    QStringList names;
    for (const Selectable& item : workspace().selection().items()) {
        const auto* authored = std::get_if<authoring::EntityPath>(&item);
        names << (authored ? toQString(authored->name()) : "spawned");
    }
    names.sort();
    return names.join(' ');
}

} // namespace tidepool
