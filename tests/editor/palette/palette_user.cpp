#include "tests/editor/palette/palette_user.h"

#include "editor/palette/palette_panel.h"
#include "editor/widgets/wording.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QBuffer>
#include <QContextMenuEvent>
#include <QDialog>
#include <QLineEdit>

namespace tidepool {

PaletteUser::PaletteUser(const Files& files, const QString& opened)
{
    for (const auto& [file, bytes] : files)
        write(file, bytes);
    QVERIFY(launcher().open(toPath(pathOfFile(opened))));
    QVERIFY(activate(window()));
    new QAbstractItemModelTester(&model(), window());
    m_told.emplace(&workspace(), &Workspace::told);
    QVERIFY(settle());
}

PaletteView* PaletteUser::view() const
{
    return static_cast<PaletteView*>(window()->findChild<QListView*>("palette"));
}

PaletteModel& PaletteUser::model() const
{
    return *qobject_cast<PaletteModel*>(view()->model());
}

bool PaletteUser::settle() const
{
    constexpr int patienceMs = 40000;
    return QTest::qWaitFor(
        [this] {
            const Project& project = workspace().project();
            const bool isShown = workspace().game().fault() ||
                                 workspace().game().report().program == project.lastGoodProgram();
            return !project.isCompiling() && isShown && !window()->findChild<PalettePanel*>()->isBusy();
        },
        patienceMs);
}

QStringList PaletteUser::rows() const
{
    QStringList all;
    for (int row = 0; row < model().rowCount(); ++row) {
        const QModelIndex index = model().index(row);
        const PaletteItem* item = model().itemAt(index);
        all << (!item                    ? '[' + index.data().toString() + ']'
                : item->detail.isEmpty() ? item->name
                                         : item->name + ": " + item->detail);
    }
    return all;
}

QModelIndex PaletteUser::indexOf(const QString& row) const
{
    return model().index(static_cast<int>(rows().indexOf(row)));
}

const PaletteItem* PaletteUser::item(const QString& row) const
{
    return model().itemAt(indexOf(row));
}

QPoint PaletteUser::placeOf(const QString& row) const
{
    view()->scrollTo(indexOf(row));
    return view()->visualRect(indexOf(row)).center();
}

void PaletteUser::clickOn(const QString& row) const
{
    QVERIFY2(indexOf(row).isValid(), qPrintable(rows().join(" | ")));
    click(view()->viewport(), placeOf(row));
}

void PaletteUser::doubleClickOn(const QString& row) const
{
    QVERIFY2(indexOf(row).isValid(), qPrintable(rows().join(" | ")));
    QTest::mouseDClick(window()->windowHandle(), Qt::LeftButton, {},
                       view()->viewport()->mapTo(window(), placeOf(row)));
}

void PaletteUser::choose(const QString& row, const QString& entry) const
{
    QVERIFY2(indexOf(row).isValid(), qPrintable(rows().join(" | ")));
    QContextMenuEvent event(QContextMenuEvent::Mouse, placeOf(row),
                            view()->viewport()->mapToGlobal(placeOf(row)));
    QApplication::sendEvent(view()->viewport(), &event);
    chooseFromMenu(entry);
}

void PaletteUser::answer(const QString& name) const
{
    QWidget* dialog = QApplication::activeModalWidget();
    QVERIFY(dialog && activate(dialog));
    enter(dialog->findChild<QLineEdit*>(), name);
    QTRY_VERIFY(!QApplication::activeModalWidget());
    QVERIFY(activate(window()));
}

QByteArray imageBytes(QColor color, QSize size)
{
    QImage image(size, QImage::Format_RGB32);
    image.fill(color);
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

} // namespace tidepool
