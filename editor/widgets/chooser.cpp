#include "editor/widgets/chooser.h"

#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QScreen>

#include <algorithm>
#include <array>

namespace tidepool {
namespace {

/// Nobody scrolls further, and a scene may have 100,000 entities to choose from.
constexpr std::size_t mostChoicesListed = 300;

/// Lower is better. Nothing if some word is in neither the name nor the detail.
std::optional<std::size_t> closenessOf(const Choice& choice, const QStringList& words)
{
    if (words.isEmpty() || choice.name.compare(words.join(QString()), Qt::CaseInsensitive) == 0)
        return 0;
    if (holdsEachWord(choice.name, words))
        return choice.name.startsWith(words.front(), Qt::CaseInsensitive) ? 1 : 2;
    return holdsEachWord(choice.name + ' ' + choice.detail, words) ? std::optional<std::size_t>(3)
                                                                   : std::nullopt;
}

} // namespace

Chooser::Chooser(QWidget& anchor, const QString& placeholder, std::vector<Choice> choices, int iconSize)
    : QFrame(&anchor, Qt::Popup),
      m_choices(std::move(choices)),
      m_search(makeSearchField(placeholder)),
      m_list(new QListWidget),
      m_detail(makeLabel({}, "prose"))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_NoMouseReplay);
    setLook(this, "popup");
    m_list->setIconSize({iconSize, iconSize});
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setMouseTracking(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_detail->setWordWrap(true);
    m_detail->setAlignment(Qt::AlignTop);
    m_detail->setFixedHeight(4 * m_detail->fontMetrics().lineSpacing());
    m_detail->setVisible(
        std::ranges::any_of(m_choices, [](const Choice& choice) { return !choice.detail.isEmpty(); }));

    QBoxLayout* column = makeColumn(this, {8, 8, 8, 8}, 6);
    column->addWidget(m_search);
    column->addWidget(m_list, 1);
    column->addWidget(m_detail);

    connect(m_search, &QLineEdit::textChanged, this, &Chooser::showMatches);
    connect(m_search, &QLineEdit::textChanged, this, &Chooser::searched);
    connect(m_list, &QListWidget::currentRowChanged, this, &Chooser::showDetail);
    connect(m_list, &QListWidget::itemEntered, m_list,
            qOverload<QListWidgetItem*>(&QListWidget::setCurrentItem));
    connect(m_list, &QListWidget::itemClicked, this, &Chooser::takeCurrent);
    m_search->installEventFilter(this);
    m_search->setFocus();
    showMatches();
    setFixedSize(std::max(anchor.width(), 280), 360);
    placeUnder(*this, anchor);
}

bool Chooser::eventFilter(QObject*, QEvent* event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    switch (static_cast<QKeyEvent*>(event)->key()) {
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_PageUp:
    case Qt::Key_PageDown: QApplication::sendEvent(m_list, event); return true;
    case Qt::Key_Return:
    case Qt::Key_Enter: takeCurrent(); return true;
    default: return false;
    }
}

void Chooser::showMatches()
{
    const QStringList words = wordsOf(m_search->text());
    std::array<std::vector<const Choice*>, 4> matches;
    std::vector<const Choice*> constant;
    for (const Choice& choice : m_choices) {
        if (choice.isAlwaysOffered)
            constant.push_back(&choice);
        else if (const std::optional<std::size_t> closeness = closenessOf(choice, words))
            matches[*closeness].push_back(&choice);
    }
    m_list->clear();
    m_rows.clear();
    for (const std::vector<const Choice*>& equallyClose : matches)
        m_rows.insert(m_rows.end(), equallyClose.begin(), equallyClose.end());
    const std::size_t unlisted = m_rows.size() - std::min(m_rows.size(), mostChoicesListed);
    m_rows.resize(m_rows.size() - unlisted);
    m_rows.insert(m_rows.end(), constant.begin(), constant.end());

    const QSize rowSize(0, m_list->iconSize().height() + 10);
    for (const Choice* choice : m_rows)
        (new QListWidgetItem(choice->icon, choice->name, m_list))->setSizeHint(rowSize);
    if (unlisted > 0 || m_rows.empty()) {
        const QString remark =
            m_rows.empty() ? "Nothing matches" : QString("Type to search %1 more").arg(unlisted);
        (new QListWidgetItem(remark, m_list))->setFlags({});
    }
    m_list->setCurrentRow(0);
}

void Chooser::showDetail()
{
    const auto row = static_cast<std::size_t>(m_list->currentRow());
    m_detail->setText(row < m_rows.size() ? m_rows[row]->detail.simplified() : QString());
}

void Chooser::takeCurrent()
{
    const auto row = static_cast<std::size_t>(m_list->currentRow());
    if (row >= m_rows.size())
        return;
    const std::function<void()> take = m_rows[row]->take;
    close();
    take();
}

void placeUnder(QWidget& popup, const QWidget& anchor)
{
    const QRect room = anchor.screen()->availableGeometry();
    QPoint corner = anchor.mapToGlobal(QPoint(anchor.width() - popup.width(), anchor.height() + 4));
    // A popup that is wider than its anchor stays over the anchor's own panel, if it fits.
    if (const int left = anchor.mapToGlobal(QPoint()).x();
        left + popup.width() <= std::min(room.right(), anchor.window()->geometry().right()))
        corner.setX(std::max(corner.x(), left));
    if (corner.y() + popup.height() > room.bottom())
        corner.ry() -= popup.height() + anchor.height() + 8;
    popup.move(std::max(corner.x(), room.left()),
               std::max(std::min(corner.y(), room.bottom() - popup.height()), room.top()));
}

} // namespace tidepool
