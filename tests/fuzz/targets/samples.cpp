#include "tests/fuzz/targets/samples.h"

#include "tests/fuzz/targets/target.h"

#include <algorithm>
#include <cctype>
#include <fstream>
#include <map>
#include <set>
#include <sstream>

namespace tidepool::fuzz {
namespace {

bool isOfWord(char byte)
{
    return byte == '_' || std::isalnum(static_cast<unsigned char>(byte));
}

std::size_t lengthOfFirstPiece(std::string_view text)
{
    const bool isNumber = std::isdigit(static_cast<unsigned char>(text.front()));
    const auto goesOn = [&](char byte) {
        return text.front() == ' ' ? byte == ' ' : isOfWord(byte) || (isNumber && byte == '.');
    };
    return std::max<std::size_t>(1, std::ranges::find_if_not(text, goesOn) - text.begin());
}

} // namespace

std::filesystem::path projectPath(std::string_view relative)
{
    return std::filesystem::path(TIDEPOOL_PROJECT_FOLDER) / relative;
}

std::string readSample(const std::filesystem::path& path)
{
    std::ifstream file(path, std::ios::binary);
    require(file.is_open(), "a sample can be read", path.string());
    return {std::istreambuf_iterator<char>(file), {}};
}

std::vector<std::string> readSamples(std::string_view folder, std::string_view extension)
{
    std::set<std::filesystem::path> paths;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(projectPath(folder))) {
        if (entry.is_regular_file() && entry.path().extension() == extension)
            paths.insert(entry.path());
    }
    std::vector<std::string> samples(paths.size());
    std::ranges::transform(paths, samples.begin(), readSample);
    return samples;
}

std::string withoutComments(std::string_view code)
{
    std::string bare;
    std::istringstream lines{std::string(code)};
    for (std::string line; std::getline(lines >> std::ws, line);) {
        if (!line.starts_with("//"))
            bare += line.substr(0, line.find(" // ")) + '\n';
    }
    return bare;
}

std::vector<std::string_view> piecesOf(std::string_view text)
{
    std::vector<std::string_view> pieces;
    while (!text.empty()) {
        pieces.push_back(text.substr(0, lengthOfFirstPiece(text)));
        text.remove_prefix(pieces.back().size());
    }
    return pieces;
}

bool isName(std::string_view piece)
{
    return isOfWord(piece.front()) && !std::isdigit(static_cast<unsigned char>(piece.front()));
}

std::vector<std::string> namesIn(std::span<const std::string> texts, int often)
{
    std::map<std::string_view, int> counts;
    for (const std::string& text : texts) {
        for (const std::string_view piece : piecesOf(text))
            counts[piece] += isName(piece) ? 1 : 0;
    }
    std::vector<std::string> names;
    for (const auto& [name, count] : counts) {
        if (count >= often)
            names.emplace_back(name);
    }
    return names;
}

} // namespace tidepool::fuzz
