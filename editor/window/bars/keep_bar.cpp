#include "editor/window/bars/keep_bar.h"

#include "core/authoring/refusal.h"
#include "editor/project/play/play_editing.h"
#include "editor/project/workspace.h"
#include "editor/theme/colors.h"
#include "editor/theme/switching.h"
#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"
#include "editor/window/bars/bar.h"
#include "editor/window/loss_question.h"
#include "editor/window/recording_controls.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

#include <algorithm>

namespace tidepool {
namespace {

enum KeepColumn : std::uint8_t { SubjectColumn, WhatColumn, BeforeColumn, AfterColumn };

constexpr int mostRowsOnShow = 5;
/// Working the offer out takes a copy of the text, which is too slow for every move of a drag.
constexpr std::chrono::milliseconds pauseBeforeNewOffer{250};

} // namespace

KeepBar::KeepBar(Workspace& workspace, const RecordingControls& recordings)
    : m_workspace(workspace),
      m_bar(new Bar("keep", Bar::Tone::Note)),
      m_all(new QCheckBox("All")),
      m_list(new QTreeWidget)
{
    setLook(this, "panel");
    m_bar->setWords("Keep what you changed while playing?",
                    "The scene is as it was before Play. Playing again discards these.");
    m_bar->addWidget(m_all);
    m_bar->addButton("Discard", "discardChanges", [this] { dismiss(); });
    m_keep = m_bar->addButton("Keep", "keepChanges", [this] { keep(); });
    setLook(m_keep, "primary");
    m_all->setObjectName("keepAll");
    connect(m_all, &QCheckBox::clicked, this, [this] { checkAll(!numbersThatAre(Qt::Unchecked).empty()); });

    m_list->setObjectName("keepList");
    m_list->setAccessibleName("Changes to keep");
    m_list->setHeaderLabels({"What", "Change", "In the file", "Yours"});
    setLook(m_list, "roomy");
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setSelectionMode(QAbstractItemView::NoSelection);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setMaximumSectionSize(220);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(AfterColumn, QHeaderView::Stretch);
    connect(m_list, &QTreeWidget::itemChanged, this, &KeepBar::followChecks);

    QBoxLayout* inset = makeRow(nullptr, {10, 0, 8, 4});
    inset->addWidget(m_list);
    QBoxLayout* column = makeColumn(this);
    column->addWidget(m_bar);
    column->addLayout(inset);
    m_bar->show();
    hide();

    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseBeforeNewOffer);
    connect(&m_pause, &QTimer::timeout, this, &KeepBar::refresh);
    connect(&workspace.documents(), &Documents::changed, &m_pause, qOverload<>(&QTimer::start));
    connect(&workspace.playEditing(), &PlayEditing::ended, this, &KeepBar::offer);
    connect(&workspace.game(), &RunningGame::started, this, [this, &recordings] {
        if (recordings.hasOpenedOne())
            return;
        m_waiting.clear();
        dismiss();
    });
}

void KeepBar::askToLeave(const std::function<void()>& leave)
{
    if (numbersThatAre(Qt::Checked).empty())
        return leave();
    const LossQuestion question{"Changes Not Kept", "Keep the changes that you made while playing?", "Keep",
                                "Discard"};
    askBeforeLoss(this, question, [this, leave](bool keeps) {
        if (!keeps)
            dismiss();
        // Another offer may have been waiting.
        if (!keeps || keep())
            askToLeave(leave);
    });
}

void KeepBar::offer(const std::shared_ptr<const DeedLog>& log)
{
    if (m_log)
        return m_waiting.push_back(log);
    m_log = log;
    for (std::size_t number = log->standingCount; number < log->deeds.size(); ++number)
        m_unchecked.insert(number);
    refresh();
}

void KeepBar::refresh()
try {
    if (!m_log || m_workspace.editing().isInGesture())
        return;
    const std::vector<KeepOffer::Change>& changes = m_offer.emplace(m_workspace, m_log).changes();
    const auto isKeepable = [](const KeepOffer::Change& change) { return change.obstacle.isEmpty(); };
    // Once on show it stays, since a file that is being typed in may soon take the changes again.
    if (changes.empty() || (isHidden() && std::ranges::none_of(changes, isKeepable))) {
        if (!changes.empty())
            m_workspace.tell("Nothing that you changed while playing can be kept. " +
                             changes.front().obstacle);
        return dismiss();
    }

    {
        const QSignalBlocker quiet(m_list);
        m_list->clear();
        for (const KeepOffer::Change& change : changes)
            addRow(change);
    }
    followChecks();
    // Sized before it is shown, or the viewport would jump twice.
    ensurePolished();
    m_list->setFixedHeight(m_list->header()->sizeHint().height() +
                           m_list->sizeHintForRow(0) * std::min(m_list->topLevelItemCount(), mostRowsOnShow));
    show();
} catch (const authoring::Refusal& why) {
    m_workspace.tell("What you changed while playing cannot be kept now. " + toQString(why.what()));
}

void KeepBar::addRow(const KeepOffer::Change& change)
{
    const bool isKeepable = change.obstacle.isEmpty();
    const QString yours =
        change.isDropped ? (change.after + " (dropped when you took over)").trimmed() : change.after;
    const QStringList cells{change.subject, change.what, change.before, isKeepable ? yours : change.obstacle};
    auto* row = new QTreeWidgetItem(m_list, cells);
    row->setData(SubjectColumn, Qt::UserRole, QVariant::fromValue(change.number));
    row->setCheckState(SubjectColumn,
                       isKeepable && !m_unchecked.contains(change.number) ? Qt::Checked : Qt::Unchecked);
    row->setDisabled(!isKeepable);
    row->setData(BeforeColumn, Qt::ForegroundRole, themedBrush(colors().mutedText));
    row->setData(AfterColumn, Qt::ForegroundRole,
                 themedBrush(isKeepable && !change.isDropped ? colors().accent : colors().mutedText));
    for (int column = 0; column < cells.size(); ++column)
        row->setToolTip(column, cells[column]);
}

void KeepBar::followChecks()
{
    m_unchecked = numbersThatAre(Qt::Unchecked);
    const std::size_t count = numbersThatAre(Qt::Checked).size();
    m_all->setCheckState(count == 0            ? Qt::Unchecked
                         : m_unchecked.empty() ? Qt::Checked
                                               : Qt::PartiallyChecked);
    m_keep->setText(count == 0 ? QString("Keep") : QString("Keep %1").arg(count));
    m_keep->setEnabled(count > 0);
}

void KeepBar::checkAll(bool isChecked)
{
    const QSignalBlocker quiet(m_list);
    for (QTreeWidgetItemIterator row(m_list, QTreeWidgetItemIterator::Enabled); *row; ++row)
        (*row)->setCheckState(SubjectColumn, isChecked ? Qt::Checked : Qt::Unchecked);
    followChecks();
}

std::set<std::size_t> KeepBar::numbersThatAre(Qt::CheckState state) const
{
    std::set<std::size_t> numbers;
    for (QTreeWidgetItemIterator row(m_list, QTreeWidgetItemIterator::Enabled); *row; ++row) {
        if ((*row)->checkState(SubjectColumn) == state)
            numbers.insert((*row)->data(SubjectColumn, Qt::UserRole).value<std::size_t>());
    }
    return numbers;
}

bool KeepBar::keep()
{
    const bool isKept = m_offer && m_offer->keep(numbersThatAre(Qt::Checked));
    if (isKept)
        dismiss();
    return isKept;
}

void KeepBar::dismiss()
{
    hide();
    m_list->clear();
    m_unchecked.clear();
    m_offer.reset();
    m_log.reset();
    if (m_waiting.empty())
        return;
    const std::shared_ptr<const DeedLog> next = std::move(m_waiting.front());
    m_waiting.pop_front();
    offer(next);
}

} // namespace tidepool
