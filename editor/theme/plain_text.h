#pragma once

class QLabel;

namespace tidepool {

/// Qt guesses whether a label's text is HTML, so a name in a game could become markup or load an image. The
/// editor's style passes every label through here before it shows, those of tooltips and message boxes too.
/// Only one that has asked for Qt::RichText stays rich, and it must escape what it quotes.
void keepTextPlain(QLabel& label);

} // namespace tidepool
