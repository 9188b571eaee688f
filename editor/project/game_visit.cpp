#include "editor/project/game_visit.h"

#include "editor/project/running_game.h"

#include <QFutureWatcher>
#include <QPromise>

namespace tidepool {

void visitGame(RunningGame& game, QObject* context, std::function<void(Game&)> look,
               std::function<void()> done)
{
    auto* watcher = new QFutureWatcher<void>(context);
    QObject::connect(watcher, &QFutureWatcher<void>::finished, context, [watcher, done = std::move(done)] {
        watcher->deleteLater();
        done();
    });
    // A promise that is dropped finishes too, as this one is if there is no game.
    const auto promise = std::make_shared<QPromise<void>>();
    promise->start();
    watcher->setFuture(promise->future());
    game.host().gameThread().ask([promise, look = std::move(look)](Game& stopped) {
        look(stopped);
        promise->finish();
        return Reply();
    });
}

} // namespace tidepool
