#include "tests/core/authoring/assist/typed_game.h"
#include "tests/support/test.h"

namespace tidepool::assist {

class RelationshipHelpTest : public QObject {
    Q_OBJECT

    static QString withFollows(const QString& code)
    {
        return code + "\nsingleton Rules { Entity leader; }\n/// Keeps behind.\n"
                      "[Exclusive, ReverseIndex] relationship Follows { float gap = 2; }\n";
    }

    static QString inBody(const QString& code)
    {
        return "system S(Follows follows, World world)\n{\n    " + code + "\n}";
    }

private slots:
    void offersWhatFitsThePlace_data()
    {
        const auto row = beginOfferRows();
        row("keyword", "|", "relationship");
        row("attribute", "[|\nrelationship R { }", "Exclusive ReverseIndex CascadeDelete Sparse Transient");
        row("parameter", "system S(|) { }", "Follows ChildOf");
        row("filter", "system S(with |) { }", "Follows ChildOf");
        row("filter's singleton", "system S(with Follows(|)) { }", "Rules -Ball");
        row("filter's field", "system S(with Follows(Rules.|)) { }", "leader");
        row("edge", inBody("follows.|"), "target gap");
        row("target", inBody("this.Add(Follows(|"), "this follows");
        row("payload", inBody("this.Add(Follows(this) { | });"), "gap -target");
        row("world", inBody("world.|"), "Has Get First Edges Sources Traverse WalkUp");
        row("type argument", inBody("foreach (var e in world.Edges<|"), "Follows ChildOf");
        row("first", inBody("world.First<Follows>(this).|"), "target gap");
        row("edges", inBody("foreach (var e in world.Edges<Follows>(this)) e.|"), "target gap");
        row("step", inBody("foreach (var e in world.WalkUp<Follows>(this)) e.|"), "entity depth");
    }

    void offersWhatFitsThePlace()
    {
        QFETCH(const QString, code);
        QFETCH(const QString, names);
        verifyOffered(TypedGame(withFollows(code)), names);
    }

    void hoverDescribesAName_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("signature");
        QTest::addColumn<QString>("definition");
        const char* const follows = "[Exclusive, ReverseIndex] relationship Follows";
        QTest::newRow("edge") << inBody("this.Add(Fol|lows(this));") << follows << "Follows";
        QTest::newRow("with a payload")
            << inBody("this.Add(Fol|lows(this) { gap = 1 });") << follows << "Follows";
        QTest::newRow("removed") << inBody("this.Remove(Fol|lows(this));") << follows << "Follows";
        QTest::newRow("type argument")
            << inBody("var e = world.First<Fol|lows>(this);") << follows << "Follows";
        QTest::newRow("filter") << "system S(with Fol|lows(Rules.leader)) { }" << follows << "Follows";
        QTest::newRow("filter's singleton")
            << "system S(with Follows(Ru|les.leader)) { }" << "singleton Rules" << "Rules";
        QTest::newRow("filter's field")
            << "system S(with Follows(Rules.lea|der)) { }" << "Entity leader" << "leader";
        QTest::newRow("payload") << inBody("this.Add(Follows(this) { ga|p = 1 });") << "float gap = 2"
                                 << "gap";
        QTest::newRow("target") << inBody("follows.tar|get.Destroy();") << "Entity target" << "";
        QTest::newRow("walk") << inBody("foreach (var e in world.Walk|Up<Follows>(this)) { }")
                              << "WalkUp<R>(Entity entity, int maxDepth = 100)" << "";
        QTest::newRow("depth")
            << inBody("foreach (var e in world.Traverse<Follows>(this)) Roll(.Calm, e.dep|th);")
            << "int depth" << "depth";
    }

    void hoverDescribesAName()
    {
        QFETCH(const QString, code);
        QFETCH(const QString, signature);
        QFETCH(const QString, definition);
        const TypedGame game(withFollows(code));
        const Symbol symbol = game.assistant.hover(game.file, game.offset).value_or(Hover()).symbol;
        QCOMPARE(symbol.signature, signature.toStdString());
        const std::optional<SourceRange> place = game.assistant.definition(game.file, game.offset);
        QCOMPARE(place ? game.textOf(*place) : "", definition);
    }

    void callHelpFindsTheParameter_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("parameter");
        QTest::newRow("edge") << "this.Add(Follows(|" << "Entity target";
        QTest::newRow("Get") << "world.Get<Follows>(this, |" << "Entity target";
        QTest::newRow("WalkUp") << "foreach (var e in world.WalkUp<Follows>(this, |" << "int maxDepth = 100";
    }

    void callHelpFindsTheParameter()
    {
        QFETCH(const QString, code);
        QFETCH(const QString, parameter);
        const TypedGame game(withFollows(inBody(code)));
        const std::optional<CallHelp> help = game.assistant.callAt(game.file, game.offset);
        QCOMPARE(help ? help->overloads.at(help->overload).parameters.at(help->parameter) : "",
                 parameter.toStdString());
    }
};

TIDEPOOL_TEST(RelationshipHelpTest)

} // namespace tidepool::assist

#include "relationship_help_test.moc"
