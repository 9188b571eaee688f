// What libFuzzer calls. It leaves arguments that start with two dashes to us:
//
//     --target=NAME     which target to run
//     --prepare=FOLDER  only write its seeds/ and its dictionary there

#include "tests/fuzz/engine/text_mutator.h"
#include "tests/fuzz/targets/target.h"

#include <fmt/format.h>

#include <filesystem>
#include <fstream>

extern "C" std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t room);

namespace tidepool::fuzz {
namespace {

const Target* chosenTarget = nullptr;

std::string_view optionAmong(std::span<char*> arguments, std::string_view prefix)
{
    for (const std::string_view argument : arguments) {
        if (argument.starts_with(prefix))
            return argument.substr(prefix.size());
    }
    return {};
}

void prepare(const Target& target, const std::filesystem::path& folder)
{
    std::filesystem::create_directories(folder / "seeds");
    for (int number = 0; const std::string& seed : target.seeds())
        std::ofstream(folder / "seeds" / std::to_string(++number), std::ios::binary) << seed;
    std::ofstream dictionary(folder / "dictionary");
    for (const std::string& word : target.words())
        dictionary << fmt::format("\"\\x{:02X}\"\n", fmt::join(std::as_bytes(std::span(word)), "\\x"));
}

std::size_t mutateInto(std::span<char> room, std::string_view text, std::string_view donor, unsigned seed)
{
    static const std::vector<std::string> words = chosenTarget->words();
    if (text.empty() || donor.empty())
        return 0;
    return TextMutator(words, seed).mutate(text, donor).copy(room.data(), room.size());
}

/// The head of one and the tail of the other, or a part of the other put in.
std::size_t crossBytes(std::span<char> room, std::string_view first, std::string_view second, unsigned seed)
{
    std::minstd_rand random(seed);
    const std::size_t cut = random() % (first.size() + 1);
    const std::string_view tail = second.substr(random() % (second.size() + 1));
    const std::size_t length = random() % 2 == 0 ? tail.size() : random() % 64;
    return std::string(first).replace(cut, length, tail.substr(0, length)).copy(room.data(), room.size());
}

} // namespace

extern "C" int LLVMFuzzerInitialize(const int* count, char*** values)
{
    const std::span arguments(*values, *count);
    for (const Target* target : allTargets()) {
        if (target->name == optionAmong(arguments, "--target="))
            chosenTarget = target;
    }
    if (!chosenTarget) {
        fmt::print(stderr, "There is no such target. tests/fuzz/README.md lists them.\n");
        std::exit(2);
    }
    if (const std::string_view folder = optionAmong(arguments, "--prepare="); !folder.empty()) {
        prepare(*chosenTarget, folder);
        std::exit(0);
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    chosenTarget->run({data, size});
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t room, unsigned seed)
{
    if (!chosenTarget->isText || size == 0 || seed % 5 == 0)
        return LLVMFuzzerMutate(data, size, room);
    return mutateInto({data, room}, {data, size}, {data, size}, seed);
}

extern "C" std::size_t LLVMFuzzerCustomCrossOver(const char* first, std::size_t firstSize, const char* second,
                                                 std::size_t secondSize, char* out, std::size_t room,
                                                 unsigned seed)
{
    const auto cross = chosenTarget->isText ? mutateInto : crossBytes;
    return cross({out, room}, {first, firstSize}, {second, secondSize}, seed);
}

} // namespace tidepool::fuzz
