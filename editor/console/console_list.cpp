#include "editor/console/console_list.h"

#include "editor/theme/icons.h"
#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/empty_state.h"
#include "editor/widgets/line_painter.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <algorithm>

namespace tidepool {
namespace {

class ConsoleDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override { return {100, 22}; }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, colors().selected);
        else if (option.state.testFlag(QStyle::State_MouseOver))
            painter->fillRect(option.rect, colors().raised);

        const ConsoleLine& entry = static_cast<const ConsoleModel*>(index.model())->lineAt(index);
        LinePainter line(*painter, option.rect.adjusted(10, 0, -8, 0));
        if (entry.kind == ConsoleLine::Kind::Log) {
            const QString when = entry.tick ? QString("tick %1").arg(*entry.tick) : "local";
            line.writeAtEnd(when, colors().faintText, interfaceFont(11));
            line.write(entry.text, colors().text, codeFont(12));
            return;
        }
        const bool isNote = entry.kind == ConsoleLine::Kind::Note;
        line.addIcon(isNote ? QIcon()
                     : entry.kind == ConsoleLine::Kind::Error
                         ? icon("x-octagon-fill", colors().error)
                         : icon("exclamation-triangle-fill", colors().warning));
        line.writeAtEnd(entry.place(), colors().accent, interfaceFont(11));
        line.write(entry.text, isNote ? colors().mutedText : colors().text, interfaceFont(12));
    }
};

} // namespace

ConsoleList::ConsoleList(const QString& emptyIcon, QString emptyText)
    : m_model(new ConsoleModel(this)),
      m_empty(new EmptyState(emptyIcon, this)),
      m_emptyText(std::move(emptyText))
{
    setModel(m_model);
    setItemDelegate(new ConsoleDelegate(this));
    setUniformItemSizes(true);
    setSelectionMode(ExtendedSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
    m_empty->setText(m_emptyText);

    QAction* copy = makeAction({}, "Copy", {QKeySequence::Copy}, this);
    copy->setShortcutContext(Qt::WidgetShortcut);
    addAction(copy);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(copy, &QAction::triggered, this, &ConsoleList::copySelection);

    // One click on a log line only selects it: the code would cover the running game.
    connect(this, &QListView::clicked, this, [this](const QModelIndex& index) {
        if (m_model->lineAt(index).kind != ConsoleLine::Kind::Log)
            emit linkChosen(m_model->lineAt(index).link);
    });
    connect(this, &QListView::activated, this,
            [this](const QModelIndex& index) { emit linkChosen(m_model->lineAt(index).link); });
}

void ConsoleList::append(std::vector<ConsoleLine> lines)
{
    m_model->append(std::move(lines));
    m_empty->setText(m_model->rowCount() == 0 ? m_emptyText : QString());
}

void ConsoleList::clear()
{
    m_model->clear();
    m_empty->setText(m_emptyText);
}

bool ConsoleList::isAtEnd() const
{
    return verticalScrollBar()->value() == verticalScrollBar()->maximum();
}

void ConsoleList::copySelection() const
{
    QModelIndexList rows = selectedIndexes();
    std::ranges::sort(rows, {}, &QModelIndex::row);
    QStringList text;
    for (const QModelIndex& row : rows) {
        const ConsoleLine& line = m_model->lineAt(row);
        const bool isBare = line.kind == ConsoleLine::Kind::Log || !line.link.isSomewhere();
        text << (isBare ? line.text : line.place() + ": " + line.text);
    }
    QGuiApplication::clipboard()->setText(text.join('\n'));
}

} // namespace tidepool
