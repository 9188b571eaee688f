#include "core/lang/prelude.h"
#include "tests/core/lang/syntax/parsed.h"
#include "tests/support/test.h"

namespace tidepool::syntax {
namespace {

/// The expression's own text, with each operator's operands in parentheses.
QString groupingOf(const Parsed& parsed, const Expr& expression)
{
    const auto of = [&](const ExprPtr& operand) { return groupingOf(parsed, *operand); };
    if (const auto* node = std::get_if<BinaryExpr>(&expression.node))
        return "(" + of(node->left) + " " + parsed.textOf(node->operatorRange) + " " + of(node->right) + ")";
    if (const auto* node = std::get_if<ConditionalExpr>(&expression.node))
        return "(" + of(node->condition) + " ? " + of(node->whenTrue) + " : " + of(node->whenFalse) + ")";
    if (const auto* node = std::get_if<UnaryExpr>(&expression.node))
        return "(" + QString::fromUtf8(spellingOf(node->op)) + of(node->operand) + ")";
    return parsed.textOf(expression.range);
}

Parsed parsedAsBody(const std::string& statements)
{
    return Parsed("void F()\n{\n" + statements + "\n}\n");
}

const std::vector<Stmt>& statementsOf(const Parsed& parsed)
{
    return parsed.declaration<FunctionDecl>().body.value().statements;
}

} // namespace

class ParserTest : public QObject {
    Q_OBJECT

private slots:
    void operatorsGroup_data()
    {
        QTest::addColumn<QString>("expected");
        QTest::newRow("a - b - c * d") << "((a - b) - (c * d))";
        QTest::newRow("a & b << 1 + c") << "(a & (b << (1 + c)))";
        QTest::newRow("a | b ^ c & d == e < f") << "(a | (b ^ (c & (d == (e < f)))))";
        QTest::newRow("a ?? b ?? c || d && e") << "(a ?? (b ?? (c || (d && e))))";
        QTest::newRow("a ? b : c ? .X : .Y") << "(a ? b : (c ? .X : .Y))";
        QTest::newRow("a?.5:1") << "(a ? .5 : 1)";
        QTest::newRow("-a.b[1]! * !c") << "((-a.b[1]!) * (!c))";
        QTest::newRow("a * b switch { 1 => 2, _ => 3, }") << "(a * b switch { 1 => 2, _ => 3, })";
        QTest::newRow("a < b && c > (d)") << "((a < b) && (c > (d)))";
        QTest::newRow("a < b ? c > (d) : e") << "((a < b) ? (c > (d)) : e)";
        QTest::newRow("a < b >> (c)") << "(a < (b >> (c)))";
        QTest::newRow("w.Get<List<int>>(e) > 1") << "(w.Get<List<int>>(e) > 1)";
        QTest::newRow("x is Why.Locked ? a : b") << "(x is Why.Locked ? a : b)";
        QTest::newRow("x is int n && n > 0") << "(x is int n && (n > 0))";
        QTest::newRow("(a) - b") << "((a) - b)";
    }

    void operatorsGroup()
    {
        QFETCH(const QString, expected);
        const Parsed parsed = parsedAsValue(QTest::currentDataTag());
        QCOMPARE(parsed.errors(), {});
        QCOMPARE(groupingOf(parsed, *parsed.declaration<ConstantDecl>().value), expected);
    }

    void takesEveryStatement()
    {
        const Parsed parsed = parsedAsBody(
            "mut Map<int, List<int>> m = []; int[2][N + 1] xs; float? maybe = null; Farm.Cart cart;"
            "xs[i][j] >>= 1; _ = G(); --n; G()!; try G(); await Wait.Ticks(1); local Spawn(A, B { x = 1, });"
            "for (;;) break; for (i = 0; i < n; i += 2) continue; while (a) { } fail Why.Locked;"
            "foreach (Farm.Cart c in carts) return c; indexed parallel (var p in g by 2 offset (t)) { }"
            "switch (k) { case .A: case B.C: { break; } default: return; }"
            "A(x), B.C(y) { n++; } crew.Sort(p, q) { return p.age < q.age; }"
            "G(out var a, out mut List<int> b, out _, out s.x, sides: 20); H((int n, mut T t) => n * k, () "
            "=> 1);"
            "if (T has float2 uv) slot = Slot<int>\n{ item = 2 }; else if (b) { } else { }");
        QCOMPARE(parsed.errors(), {});
        QCOMPARE(statementsOf(parsed).size(), 23U);
    }

    void contextualWordsAreNamesElsewhere()
    {
        const Parsed parsed(
            "struct S { int out; int short; int local; int operator; Mode input; }\n"
            "system A(Pad input, Rules settings, Body query, Body previous) {\n"
            "    var from = 1; var where = out; var event = G(out, in); var view = by + offset;\n"
            "    input.x = 1; settings = 2; scene++; local = 3; var defer = has; new = do; }");
        QCOMPARE(parsed.errors(), {});
    }

    void takesEveryDeclaration()
    {
        const Parsed parsed(
            "using A.B; namespace Game; using C;\n"
            "using Path = List<float2>; namespace Inner { local scene Menu; }\n"
            "enum E : byte { A = 1 << 2, B, } asset Texture gem = \"gem.png\"; settings { title = \"x\"; }\n"
            "struct Slot<T> where T : equatable, hashable { T item; mut void Set<U>(U u) { }\n"
            "    float area { get { return 1; } set { } } Slot<T> operator -(Slot<T> a) { } }\n"
            "input Pad { [Clamp(-1, 1), Absolute] float x; Sample(Devices d) { } Sanitize() { } }\n"
            "async cached int F(in T a, out T b, int c = 1, Func<mut int, void> f) fails Why { }\n"
            "extern float Wave(float x); extern system Cool(mut Heat heat);\n"
            "override bool Pet.IsOld() { } virtual system S(with scene Level, without local T) { }\n"
            "async event(Spawned) H() { } local event(verified Burn) L(with ownership) { }\n"
            "command(Drop drop, PlayerID sender) D() { } frag G(Vertex v, out Color c) { }\n");
        QCOMPARE(parsed.errors(), {});
        QCOMPARE(parsed.file.imports.size(), 2U);
        QCOMPARE(parsed.file.declarations.size(), 16U);
        const auto& negation = std::get<FunctionDecl>(parsed.declaration<RecordDecl>(5).members.at(3).node);
        QCOMPARE(negation.overloadedOperator, Operator::Negate);
        QCOMPARE(parsed.declaration<FunctionDecl>(10).qualifier.value().text(), "Pet");
    }

    void parameterModifiersComeInAnyOrder()
    {
        const Parsed parsed(
            "view V(local mut A a, mut local B b, query (previous C c, with verified D) q) { }");
        const auto& parameters = parsed.declaration<RoutineDecl>().parameters;
        QVERIFY(parameters.at(0).isLocal && parameters.at(0).isMutable);
        QVERIFY(parameters.at(1).isLocal && parameters.at(1).isMutable);
        QVERIFY(parameters.at(2).query.at(0).isPrevious);
        QVERIFY(parameters.at(2).query.at(1).isVerified);
        QCOMPARE(parsed.textOf(parameters.at(1).range), "mut local B b");
    }

    void onlyOrderAttributesTakeSignatures()
    {
        const Parsed parsed("[After(Move(Body, with Foe), Stages.Late), Max(Limit(x))] system S() { }");
        const auto& attributes = parsed.file.declarations.at(0).attributes;
        QCOMPARE(attributes.at(0).arguments.at(0).signature.value().parameters.size(), 2U);
        QCOMPARE(parsed.textOf(attributes.at(0).arguments.at(1).value->range), "Stages.Late");
        QVERIFY(std::holds_alternative<CallExpr>(attributes.at(1).arguments.at(0).value->node));
    }

    void prefabsKeepTheSpansThatEditsNeed()
    {
        const Parsed parsed("prefab Yard { Transform; entity Big : Farm.Cart { Load { kilos = (80) }; } }",
                            {}, "Yard.tprefab");
        QCOMPARE(parsed.errors(), {});
        const PrefabEntity& big = parsed.declaration<PrefabDecl>().root.children.at(0);
        QCOMPARE(parsed.textOf(big.range), "entity Big : Farm.Cart { Load { kilos = (80) }; }");
        QCOMPARE(parsed.textOf(big.components.at(0).range), "Load { kilos = (80) };");
        QCOMPARE(parsed.textOf(big.components.at(0).braces.value()), "{ kilos = (80) }");
        QCOMPARE(parsed.textOf(big.components.at(0).initializers.at(0).value->range), "(80)");
    }

    void aSceneFileHoldsOnlyPrefabs()
    {
        QCOMPARE(Parsed("prefab A { }\ncomponent B { }", {}, "A.tprefab").errors(),
                 {"2: code-in-scene-file"});
    }

    void thePreludeParses()
    {
        Sources sources;
        Diagnostics diagnostics;
        for (const auto& tree : addPrelude(sources, diagnostics))
            QVERIFY(!tree->declarations.empty());
        for (const Diagnostic& found : diagnostics.sorted())
            QFAIL(render(found, sources).c_str());
    }

    void thePreludeIsParsedAgainOnlyForOtherFileIds()
    {
        const auto firstTreeAfter = [](int fileCount) {
            Sources sources;
            for (int file = 0; file < fileCount; ++file)
                sources.add("game.tide", "");
            Diagnostics diagnostics;
            return addPrelude(sources, diagnostics).front();
        };
        const auto tree = firstTreeAfter(1);
        QVERIFY(firstTreeAfter(1) == tree);
        QVERIFY(firstTreeAfter(2)->declarations.front().range.file == FileId{2});
    }
};

TIDEPOOL_TEST(ParserTest)

} // namespace tidepool::syntax

#include "parser_test.moc"
