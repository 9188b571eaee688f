#include "editor/commands/fuzzy_pattern.h"
#include "editor/commands/offerings.h"
#include "tests/support/test.h"

namespace tidepool {

class OfferingsTest : public QObject {
    Q_OBJECT

    /// The text with the matching letters in brackets.
    static QString marked(const QString& typed, QString text)
    {
        const FuzzyPattern pattern(typed);
        if (!pattern.scoreOf(text))
            return "no match";
        const std::vector<int> letters = pattern.lettersIn(text);
        for (auto letter = letters.rbegin(); letter != letters.rend(); ++letter)
            text.insert(*letter + 1, ']').insert(*letter, '[');
        return text.remove("][");
    }

    /// A text that ends in `!` is disabled.
    static QString ranked(const QString& typed, const QStringList& texts, const QStringList& recent = {})
    {
        std::vector<Offering> rows;
        for (const QString& text : texts)
            rows.push_back({.text = text,
                            .nameStart = text.indexOf('/') + 1,
                            .isEnabled = !text.endsWith('!'),
                            .id = text});
        const ListedOfferings listed(rows);
        const Offerings* const kinds[] = {&listed};
        QStringList found;
        for (const FoundOffering& row : searchOfferings(kinds, typed, recent).listed)
            found << row.offering.text;
        return found.join('|');
    }

private slots:
    void lettersMatchWhereWordsBegin()
    {
        QCOMPARE(marked("rl", "Reload the Layout"), "[R]eload the [L]ayout");
        QCOMPARE(marked("mb", "MoveBoats"), "[M]ove[B]oats");
        QCOMPARE(marked("lay", "Play a Layout"), "Play a [Lay]out");
        QCOMPARE(marked("rstlay", "Reset Layout"), "[R]e[s]e[t] [Lay]out");
        QCOMPARE(marked("light THEME", "Theme › Light"), "[Theme] › [Light]");
        QCOMPARE(marked("ärg", "Ärger"), "[Ärg]er");
        QCOMPARE(marked("ts", "Stop"), "no match");
        QCOMPARE(marked("stopp", "Stop"), "no match");
        QCOMPARE(marked("a", ""), "no match");
    }

    void theClosestComesFirst()
    {
        QCOMPARE(
            ranked("play", {"Game/Replay", "Play/Faster", "Game/Play or Stop", "Game/Play", "File/Save"}),
            "Game/Play|Game/Play or Stop|Play/Faster|Game/Replay");
        QCOMPARE(ranked("copy", {"Edit/Copy!", "Code/Copy Line"}), "Code/Copy Line|Edit/Copy!");
    }

    void recentOnesLead()
    {
        QCOMPARE(ranked("", {"One", "Two", "Three!", "Four"}, {"Four", "Gone", "Two"}),
                 "Four|Two|One|Three!");
        QCOMPARE(ranked("play", {"Play", "Play or Stop"}, {"Play or Stop"}), "Play or Stop|Play");
    }
};

TIDEPOOL_TEST(OfferingsTest)

} // namespace tidepool

#include "offerings_test.moc"
