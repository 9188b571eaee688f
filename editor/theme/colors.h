#pragma once

#include <QColor>

#include <array>

namespace tidepool {

/// Every colour of the editor, named for its job. Nothing else spells a colour out.
struct Colors {
    // Surfaces, from the back to the front.
    QColor window{0x13161b};
    QColor well{0x171b21}; ///< Sunk into a panel: fields, the graph, the code.
    QColor panel{0x1e232b};
    QColor raised{0x29303a};
    QColor hover{0x323a46};
    QColor border{0x39424f};

    QColor text{0xdfe4ec};
    QColor mutedText{0x9aa5b5};
    QColor faintText{0x687384};

    QColor accent{0x3fd0c0};
    QColor accentHover{0x69e0d3};
    QColor onAccent{0x07211f};
    QColor selected{0x22494e};
    QColor outline{0xffffff}; ///< Around what is selected in the viewport.

    QColor error{0xfb7f8b};
    QColor warning{0xf2c14e};
    QColor playing{0x6fd98b};
    QColor paused{0xf2c14e};

    QColor reads{0x7fd6a0};
    QColor writes{0xff9a8a};
    QColor matchEntity{0x7db7ff};
    QColor localEntity{0xc5a3ff};
    QColor singleton{0xf2c14e};
    /// X, Y, Z and W.
    std::array<QColor, 4> axes{QColor(0xf8808a), QColor(0x8fd67a), QColor(0x7db7ff), QColor(0xc5a3ff)};
    /// For arrows. None is like `matchEntity`, which is that of references.
    std::array<QColor, 8> relationships{QColor(0xffb454), QColor(0xff7eb6), QColor(0x8fe06a),
                                        QColor(0xb892ff), QColor(0x4fe0e0), QColor(0xf5ec6e),
                                        QColor(0xff7a66), QColor(0xd9c3a5)};

    QColor keyword{0xff8fa3};
    QColor typeName{0x6fdccf};
    QColor call{0x8fc1ff};
    QColor number{0xf5b971};
    QColor string{0xb7dd85};
    QColor comment{0x778396};
};

const Colors& colors();

inline QColor withAlpha(QColor color, int alpha)
{
    color.setAlpha(alpha);
    return color;
}

} // namespace tidepool
