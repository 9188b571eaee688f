#include "core/ecs/values/printing.h"
#include "core/jit/executable.h"
#include "tests/core/jit/expression_generator.h"
#include "tests/support/compiled_program.h"
#include "tests/support/test.h"

#include <fmt/core.h>

#include <cmath>

namespace tidepool {
namespace {

/// Enough for the widest vectors, with some left for the scalar loop.
constexpr std::uint32_t agreementRows = 131;

/// Runs a system over rows of default components, and gives each row of its last parameter.
std::vector<Value> runOverDefaults(const Executable& executable, const code::Routine& system)
{
    std::vector<std::vector<std::byte>> columns;
    std::vector<void*> pointers;
    const CompiledRoutine& compiled = executable[system];
    for (const Binding& binding : compiled.bindings) {
        const Value defaults = Value::defaultOf(*system.parameters[binding.parameter].type);
        const Leaf& leaf = defaults.type()->leaves[binding.leaf];
        const std::span cell(defaults.bytes() + leaf.offset, leaf.type->size);
        auto& column = columns.emplace_back();
        for (std::uint32_t row = 0; row < agreementRows; ++row)
            column.insert(column.end(), cell.begin(), cell.end());
        pointers.push_back(column.data());
    }

    const std::atomic<bool> stop = false;
    ExecutionState state{.stop = &stop};
    compiled.entry(&state, pointers.data(), 0, agreementRows);

    std::vector<Value> rows(agreementRows, Value::zero(*system.parameters.back().type));
    for (std::size_t index = 0; index < columns.size(); ++index) {
        const Binding& binding = compiled.bindings[index];
        for (std::size_t row = 0; binding.isWritten && row < rows.size(); ++row) {
            const Leaf& leaf = rows[row].type()->leaves[binding.leaf];
            std::memcpy(rows[row].bytes() + leaf.offset, &columns[index][row * leaf.type->size],
                        leaf.type->size);
        }
    }
    return rows;
}

/// As text, which is exact but for the sign of zero.
std::string exactly(ValueView value)
{
    std::string text = printValue(value);
    for (const Leaf& leaf : value.type->leaves) {
        const ValueView part{leaf.type, value.bytes + leaf.offset};
        if (leaf.type->kind == TypeKind::Float && part.as<float>() == 0)
            text += std::signbit(part.as<float>()) ? " -0" : " +0";
    }
    return text;
}

} // namespace

class EvaluatorAgreementTest : public QObject {
    Q_OBJECT

private slots:
    void compiledCodeGivesTheEvaluatorsBits_data()
    {
        QTest::addColumn<unsigned>("seed");
        const int seeds = std::max(qEnvironmentVariableIntValue("TIDEPOOL_TEST_SEEDS"), 4);
        for (int seed = 1; seed <= seeds; ++seed)
            QTest::addRow("seed %d", seed) << static_cast<unsigned>(seed);
    }

    void compiledCodeGivesTheEvaluatorsBits()
    {
        QFETCH(unsigned, seed);
        constexpr int expressionsPerType = 12;
        ExpressionGenerator generator(seed);
        std::vector<std::string> texts;
        std::string source;
        for (const std::string& type : ExpressionGenerator::types()) {
            for (int round = 0; round < expressionsPerType; ++round) {
                const auto [constant, computed] = generator.make(type, 1 + round % 3);
                source += fmt::format("component R{0} {{ {1} evaluated = {2}; {1} compiled; }}\n"
                                      "system S{0}(Given given, mut R{0} r) {{ r.compiled = {3}; }}\n",
                                      texts.size(), type, constant, computed);
                texts.push_back(constant);
            }
        }
        const auto program = compileOrDie(source + "component Given {" + generator.fields() + "}");

        for (const Optimize optimize : {Optimize::No, Optimize::Yes}) {
            const Executable executable(program, {}, optimize);
            for (std::size_t index = 0; index < texts.size(); ++index) {
                const code::Routine& system = *program->systems[index];
                const Value defaults = Value::defaultOf(*system.parameters.back().type);
                const std::string evaluated = texts[index] + " = " + exactly(defaults.view().field(0));
                for (const Value& row : runOverDefaults(executable, system))
                    QCOMPARE((texts[index] + " = " + exactly(row.view().field(1))).c_str(),
                             evaluated.c_str());
            }
        }
    }
};

TIDEPOOL_TEST(EvaluatorAgreementTest)

} // namespace tidepool

#include "evaluator_agreement_test.moc"
