#include "editor/inspector/remark_list.h"

#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"

#include <QBoxLayout>
#include <QToolButton>

namespace tidepool {

class RemarkList::Card final : public QWidget {
public:
    Card()
    {
        m_sentence->setObjectName("remark");
        m_sentence->setWordWrap(true);
        m_sentence->setContentsMargins(6, 2, 6, 2);
        m_sentence->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_row->addStretch();
        QBoxLayout* column = makeColumn(this, {4, 4, 4, 4});
        column->addWidget(m_sentence);
        column->addLayout(m_row);
    }

    void present(const Remark& remark)
    {
        setLook(this, remark.tone == Remark::Tone::Problem ? "alert" : "group");
        m_sentence->setText(remark.sentence);
        m_offers = remark.offers;
        while (m_buttons.size() < m_offers.size())
            addButton();
        for (std::size_t index = 0; index < m_buttons.size(); ++index) {
            const bool isUsed = index < m_offers.size();
            m_buttons[index]->setObjectName(isUsed ? m_offers[index].title : QString());
            m_buttons[index]->setText(escapeMnemonics(m_buttons[index]->objectName()));
            m_buttons[index]->setEnabled(isUsed && m_offers[index].isEnabled);
            m_buttons[index]->setVisible(isUsed);
        }
    }

private:
    void addButton()
    {
        const std::size_t index = m_buttons.size();
        QToolButton* button = m_buttons.emplace_back(new QToolButton);
        button->setFocusPolicy(Qt::TabFocus);
        setLook(button, "link");
        m_row->insertWidget(static_cast<int>(index), button);
        connect(button, &QToolButton::clicked, this,
                [this, index] { std::function(m_offers[index].take)(); });
    }

    QLabel* m_sentence = makeLabel({}, "prose");
    QBoxLayout* m_row = makeRow(nullptr, {}, 2);
    std::vector<QToolButton*> m_buttons;
    std::vector<Remark::Offer> m_offers;
};

RemarkList::RemarkList()
{
    makeColumn(this, {}, 4);
    hide();
}

void RemarkList::present(std::span<const Remark> remarks)
{
    while (m_cards.size() < remarks.size())
        layout()->addWidget(m_cards.emplace_back(new Card));
    for (std::size_t index = 0; index < m_cards.size(); ++index) {
        m_cards[index]->present(index < remarks.size() ? remarks[index] : Remark());
        m_cards[index]->setVisible(index < remarks.size());
    }
    setVisible(!remarks.empty());
}

} // namespace tidepool
