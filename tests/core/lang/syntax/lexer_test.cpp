#include "tests/core/lang/syntax/parsed.h"
#include "tests/support/test.h"

#include <limits>

namespace tidepool::syntax {
namespace {

using Literal = decltype(LiteralExpr::value);

Literal literalOf(const QString& text)
{
    const Parsed parsed = parsedAsValue(text);
    return std::get<LiteralExpr>(parsed.declaration<ConstantDecl>().value->node).value;
}

QStringList namesOfStructs(const Parsed& parsed)
{
    QStringList names;
    for (const Decl& declaration : parsed.file.declarations)
        names << parsed.textOf(std::get<RecordDecl>(declaration.node).name.range);
    return names;
}

} // namespace

class LexerTest : public QObject {
    Q_OBJECT

private slots:
    void integersTakeTheSmallestTypeThatFits()
    {
        QVERIFY(literalOf("2147483647") == Literal(2147483647));
        QVERIFY(literalOf("2147483648") == Literal(std::int64_t{2147483648}));
        QVERIFY(literalOf("12_000") == Literal(12000));
        QVERIFY(literalOf("9l") == Literal(std::int64_t{9}));
    }

    void hexAndBinaryAreBitPatterns()
    {
        QVERIFY(literalOf("0xFFFFFFFE") == Literal(-2));
        QVERIFY(literalOf("0X_1f") == Literal(31));
        QVERIFY(literalOf("0b1010") == Literal(10));
        QVERIFY(literalOf("0xFFFFFFFFL") == Literal(std::int64_t{0xFFFFFFFF}));
        QVERIFY(literalOf("0xFFFFFFFFFFFFFFFF") == Literal(std::int64_t{-1}));
    }

    void realsAreRoundedOnce()
    {
        QVERIFY(literalOf(".25") == Literal(0.25F));
        QVERIFY(literalOf("7f") == Literal(7.0F));
        QVERIFY(literalOf("2.5e-3") == Literal(2.5e-3F));
        QVERIFY(literalOf("3E+4") == Literal(3e4F));
        QVERIFY(literalOf("0.1d") == Literal(0.1));
        QVERIFY(literalOf("45deg") == Literal(45 * 0.017453292F));
        // By way of a double, this would round to 1.
        QVERIFY(literalOf("1.00000005960464478") == Literal(1.0000001F));
        QVERIFY(literalOf("1e-45") == Literal(std::numeric_limits<float>::denorm_min()));
        QVERIFY(literalOf("1e-60") == Literal(0.0F));
    }

    void escapesAreResolved()
    {
        QVERIFY(literalOf("\"a\\\"\\\\\\n\u00E9\"") == Literal(std::string("a\"\\\n\u00E9")));
        QVERIFY(literalOf("'\u00E9'") == Literal(U'\u00E9'));
        QVERIFY(literalOf("'\\0'") == Literal(U'\0'));
        QVERIFY(literalOf("'\\''") == Literal(U'\''));
    }

    void malformedNumbersAreOneErrorEach()
    {
        for (const char* text :
             {"1_", "1_.5", "1.", "1.f", "1._5", "0x", "0b12", "1.5L", "1e", "45DEG", "3fdeg"})
            QCOMPARE(parsedAsValue(text).errors(), {"1: malformed-number"});
        for (const char* text : {"9223372036854775808", "0x1FFFFFFFFFFFFFFFF", "1e39", "1e400d"})
            QCOMPARE(parsedAsValue(text).errors(), {"1: oversized-number"});
    }

    void holesNestAndTakeFormats()
    {
        const Parsed parsed = parsedAsValue("$\"{{a}} {F($\"{x}\", \":}\"):F2}{P { n = 1 }}\"");
        QCOMPARE(parsed.errors(), {});
        const auto& parts = std::get<InterpolatedExpr>(parsed.declaration<ConstantDecl>().value->node).parts;
        QCOMPARE(parts.size(), 3U);
        QCOMPARE(parts[0].text, "{a} ");
        QCOMPARE(parsed.textOf(parts[1].value->range), "F($\"{x}\", \":}\")");
        QCOMPARE(parts[1].format.value_or(Name{}).text, "F2");
        QCOMPARE(parsed.textOf(parts[2].value->range), "P { n = 1 }");
    }

    void everyLineEndCounts()
    {
        for (const std::string end : {"\n", "\r\n", "\r"}) {
            const Parsed parsed(
                fmt::format("\xEF\xBB\xBF#if A{0}@{0}#endif{0}// note{0}const int X = ;{0}", end));
            QCOMPARE(parsed.errors(), {"5: expected"});
        }
    }

    void aStrayCharacterIsNamed()
    {
        const auto messageOf = [](const std::string& text) {
            return Parsed(text).diagnostics.sorted().at(0).message;
        };
        QCOMPARE(messageOf("@"), "unexpected character '@'");
        QCOMPARE(messageOf("\u00A0"), "unexpected character U+00A0 (a non-breaking space)");
        QCOMPARE(messageOf("\u00E9"), "unexpected character '\u00E9' (U+00E9)");
        QCOMPARE(messageOf(std::string(1, '\0')), "unexpected character U+0000");
        QCOMPARE(messageOf("\xFF\xFE"), "the byte 0xFF is not valid UTF-8");
    }

    void conditionsChooseLines()
    {
        const std::string text = "#define MINE\n"
                                 "#if A && !(B || false) // why\n struct OnlyA { }\n"
                                 "  #if MINE == true\n struct Nested { }\n  #endif\n"
                                 "#elif B\n struct B { }\n"
                                 "#else\n struct Neither { }\n#endif\n"
                                 "#undef MINE\n#if MINE\n not even \"Tide\n#endif\n";
        QCOMPARE(namesOfStructs(Parsed(text, {"A"})), QStringList({"OnlyA", "Nested"}));
        QCOMPARE(namesOfStructs(Parsed(text, {"A", "B"})), {"B"});
        QCOMPARE(namesOfStructs(Parsed(text)), {"Neither"});
        QCOMPARE(Parsed(text).errors(), {});
    }

    void tripleSlashesDocumentWhatFollows()
    {
        const Parsed parsed(
            "/// One.\n///\n/// Two.\n[Sparse]\ncomponent A\n{\n"
            "    /// Field.\n    int x; /// Not above anything.\n    // Plain.\n    int y;\n}");
        QCOMPARE(parsed.file.declarations.at(0).documentation, "One.\n\nTwo.");
        QCOMPARE(parsed.declaration<RecordDecl>().members.at(0).documentation, "Field.");
        QCOMPARE(parsed.declaration<RecordDecl>().members.at(1).documentation, "");
    }
};

TIDEPOOL_TEST(LexerTest)

} // namespace tidepool::syntax

#include "lexer_test.moc"
