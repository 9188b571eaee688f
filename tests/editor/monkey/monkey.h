#pragma once

#include "tests/editor/monkey/dice.h"
#include "tests/editor/monkey/monkey_log.h"
#include "tests/editor/open_editor.h"

#include <QMap>

namespace tidepool {

class Lockstep;
class Monkey;

/// One kind of thing that a user does.
struct Antic {
    const char* name;
    /// How likely it is while the game is stopped, and while it is not.
    int weightStopped;
    int weightLive;
    /// Returns whether it was seen to take effect.
    bool (*perform)(Monkey&);
};

std::vector<Antic> sceneAntics();
std::vector<Antic> fileAntics();
std::vector<Antic> playAntics();
std::vector<Antic> windowAntics();
/// One click or entry in the menu, popup or dialog, which need not end it.
void answerAtRandom(Monkey& monkey, QWidget& asking);

/// The editor on a tiny game, worked at random.
///
/// The seed and the number of a turn decide its dice. In lockstep, they also decide how far the compiler and
/// the game get between two actions. Without, it races with them, and no two runs are alike.
class Monkey final : public QObject, public OpenEditor {
    Q_OBJECT

public:
    /// By path within the game.
    using Texts = QMap<QString, QString>;

    /// `lockstep` may be null.
    Monkey(unsigned seed, MonkeyLog& log, Lockstep* lockstep);
    ~Monkey() override;

    void takeTurn();
    int turns() const { return m_turns; }
    /// How often each antic, and each outcome that comes later, has taken effect.
    const QMap<QString, int>& effects() const { return m_effects; }

    Dice& dice() { return m_dice; }
    void note(const QString& words) { m_log.add(words); }
    /// Fails the run unless it holds, and returns it.
    static bool insist(bool holds, const QString& promise);
    /// Fails the run if it never comes about.
    bool await(const std::function<bool()>& condition, const QString& promise);
    void giveKeysTo(QWidget& window);
    /// Until the compiler and the game have dealt with all that was asked of them.
    void rest();

    /// With what is typed and not saved.
    Texts texts() const;
    static Texts firstTexts();
    /// What undoing everything must give.
    Texts& textsBeforeHistory() { return m_textsBeforeHistory; }
    /// A number, a name or nonsense. None is a path that leads out of the game's folder.
    QString anyWord();
    void focusOn(QWidget* widget);
    /// Opens a dock or a tab of the centre.
    void bringUp(QWidget* panel);

    template <class Widget>
    Widget* anyShown(QWidget* within)
    {
        QList<Widget*> widgets = within->findChildren<Widget*>();
        widgets.removeIf([within](const Widget* each) { return !isWithinReach(*each, *within); });
        return m_dice.oneOf(widgets);
    }

private slots:
    void ignoreUrl(const QUrl&) {}

private:
    static bool isWithinReach(const QWidget& widget, const QWidget& within);
    /// Returns whether there was anything to answer.
    bool answer();
    void openGame();
    void pause();
    void noteState();
    void watchWindow();
    const Antic& chooseAntic();

    MonkeyLog& m_log;
    Lockstep* m_lockstep;
    unsigned m_seed;
    int m_turns = 0;
    Dice m_dice{m_seed, 0};
    std::vector<Antic> m_antics;
    QMap<QString, int> m_effects;
    Texts m_textsBeforeHistory;
    QPointer<MainWindow> m_watched;
    QByteArray m_usualHome = qgetenv("HOME");
    /// Answers what blocks in an event loop of its own.
    QTimer m_rescue;
    /// Its connections end before the window does.
    QObject m_listener;
};

} // namespace tidepool
