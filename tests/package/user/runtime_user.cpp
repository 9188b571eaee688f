#include <tidepool/runtime.h>

#include <cinttypes>
#include <cstdio>

int main(int, char** arguments)
{
    tidepool::runtime::Game game(arguments[1], {.seed = 3});
    game.tick(20);
    std::printf("hash %016" PRIx64 "\n%s", game.hash(), game.dump().c_str());

    game.send("Drop", {{"at", {1, 2.5}}});
    game.tick();
    const auto at = game.get(game.entities({"Buoy"}).at(1), "Buoy")["at"].as<std::array<float, 2>>();
    return at == std::array{1.0F, 2.5F} ? 0 : 1;
}
