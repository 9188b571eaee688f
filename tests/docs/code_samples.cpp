#include "core/lang/compile.h"
#include "core/lang/syntax/lexer/token.h"
#include "core/lang/syntax/parser.h"
#include "tests/docs/sample_checks.h"
#include "tests/support/test.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace tidepool::manual {
namespace {

/// Gives each asset that `source` names a file of its kind.
void supplyAssets(const QString& source, const QDir& folder)
{
    static const QMap<QString, QString> standIns{{"png", "assets/templates/starter/images/jelly.png"},
                                                 {"wav", "assets/examples/fathom/sounds/chime.wav"},
                                                 {"ogg", "tests/cases/sound/files/tone.ogg"}};
    for (const auto& asset : QRegularExpression(R"~(\basset [^=]+= "(.+\.(\w+))")~").globalMatch(source)) {
        const QString path = folder.filePath(asset.captured(1).replace('*', '1'));
        folder.mkpath(QFileInfo(path).path());
        QFile::copy(project().filePath(standIns.value(asset.captured(2))), path);
    }
}

void checkCompiles(const QString& name, const QString& source)
{
    const QTemporaryDir folder;
    supplyAssets(source, folder.path());
    Sources sources;
    sources.add(name.toStdString(), source.toStdString(), SourceOrigin::Game,
                folder.filePath(name).toStdString());
    if (source.contains("using Basics;"))
        sources.add("tide.packages", "basics");
    const Compilation compilation = compile(std::move(sources));
    for (const Diagnostic& diagnostic : compilation.diagnostics)
        QVERIFY2(diagnostic.severity != Severity::Error, render(diagnostic, *compilation.sources).c_str());
}

/// The operator that is applied last; empty if the text is no binary expression.
QString outermostOperator(const QString& expression)
{
    Sources sources;
    Diagnostics ignored;
    const syntax::ExprPtr tree =
        syntax::parseLoneExpression(sources, sources.add("sample.tide", expression.toStdString()), ignored);
    const auto* binary = tree ? std::get_if<syntax::BinaryExpr>(&tree->node) : nullptr;
    return binary ? QString::fromUtf8(sources.textOf(binary->operatorRange)) : QString();
}

} // namespace

void checkTide(const Sample& sample)
{
    const bool hasStart = sample.text.contains(QRegularExpression("(scene|prefab) Main|startScene"));
    checkCompiles("sample.tide", sample.text + (hasStart ? "" : "\nscene Main { }"));
}

void checkSceneFile(const Sample& sample)
{
    checkCompiles("Main.tprefab", "using Basics;\nprefab Main {\n" + sample.text + '}');
}

void checkExcerpt(const Sample& sample)
{
    const QString path = sample.valueOf("from");
    const QString whole = read(path).simplified();
    qsizetype at = 0;
    for (const QString& piece : sample.text.split(QRegularExpression(R"(\n *\.\.\.\n)"))) {
        at = whole.indexOf(piece.simplified(), at);
        QVERIFY2(at >= 0, qPrintable(path + " lacks:\n" + piece));
    }
}

void checkReservedWords(const Sample& sample)
{
    QStringList reserved;
    for (syntax::Token token{syntax::TokenKind::Await}; token.isReservedWord();
         token.kind = syntax::TokenKind(int(token.kind) + 1))
        reserved << QString::fromUtf8(syntax::spellingOf(token.kind));
    QCOMPARE(sample.text.simplified(), reserved.join(' '));
}

void checkOperators(const Sample& sample)
{
    // The binary ones, each with its level.
    std::vector<std::pair<QString, int>> operators;
    int level = 0;
    for (const QString& group : sample.text.split(QRegularExpression(" {3,}|\n"))) {
        for (const QString& each : group.split(' ', Qt::SkipEmptyParts)) {
            if (outermostOperator("a " + each + " b") == each)
                operators.emplace_back(each, level);
        }
        ++level;
    }
    QVERIFY(operators.size() > 1);
    for (const auto& [first, firstLevel] : operators) {
        for (const auto& [second, secondLevel] : operators) {
            const QString expression = QString("1 %1 2 %2 3").arg(first, second);
            if (first != second)
                QVERIFY2(outermostOperator(expression) == (firstLevel > secondLevel ? first : second),
                         qPrintable(expression));
        }
    }
}

void checkLayers(const Sample& sample)
{
    QStringList folders = sample.text.trimmed().split(" <- ");
    for (QString& folder : folders) {
        folder = (project().exists(folder) ? folder : "core/" + folder) + '/';
        QVERIFY2(project().exists(folder), qPrintable(folder));
    }
    while (folders.size() > 1) {
        QDirIterator files(project().filePath(folders.takeFirst()), QDir::Files,
                           QDirIterator::Subdirectories);
        const QRegularExpression upwards("#include \"(" + folders.join('|') + ')');
        while (files.hasNext())
            QVERIFY2(!read(files.next()).contains(upwards), qPrintable(files.filePath()));
    }
}

} // namespace tidepool::manual
