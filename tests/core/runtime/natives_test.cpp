#include "core/jit/executable.h"
#include "core/lang/compile.h"
#include "core/runtime/natives/all_natives.h"
#include "tests/support/test.h"

namespace tidepool {

class NativesTest : public QObject {
    Q_OBJECT

private slots:
    void everyExternOfThePreludeHasItsNative()
    {
        Sources sources;
        sources.add("game.tide", "scene Main { }");
        const Compilation compilation = compile(std::move(sources), {.checksWholePrelude = true});
        for (const Diagnostic& diagnostic : compilation.diagnostics)
            QFAIL(render(diagnostic, *compilation.sources).c_str());

        std::string unbound;
        for (const std::string& line : findUnboundNatives(*compilation.program, allNatives()))
            unbound += line + '\n';
        QVERIFY2(unbound.empty(), unbound.c_str());
        QVERIFY(!findUnboundNatives(*compilation.program, Natives()).empty());
    }
};

TIDEPOOL_TEST(NativesTest)

} // namespace tidepool

#include "natives_test.moc"
