#pragma once

#include "core/runtime/draw/canvas.h"
#include "renderer/painting/offscreen_surface.h"
#include "renderer/painting/text/text_shaper.h"

#include <QImage>

namespace tidepool {

/// A canvas in screen space whose frames become real pixels.
class Easel {
public:
    Canvas canvas{TextShaper::shared()};

    explicit Easel(Float2 size = {100, 100}) { begin(size); }

    /// Also begins the next frame.
    QImage paint(float scale = 1)
    {
        QImage image = surface().capture(canvas.finish(), scale);
        begin(canvas.screenSize());
        return image;
    }

    static const RenderStatistics& statistics() { return surface().statistics(); }

private:
    static OffscreenSurface& surface()
    {
        // Never destroyed: the driver unloads itself before static objects end.
        static auto* const shared = new OffscreenSurface;
        return *shared;
    }

    void begin(Float2 size)
    {
        canvas.begin(size);
        canvas.setSettings({.camera = std::nullopt});
    }
};

/// What white on black has left in the red channel of a picture.
struct Ink {
    /// In pixels.
    double area = 0;
    /// Pixels that are neither black nor white.
    int partialPixels = 0;
    QRect bounds;

    explicit Ink(const QImage& image)
    {
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                const int red = qRed(image.pixel(x, y));
                if (red == 0)
                    continue;
                area += red / 255.0;
                partialPixels += red < 255 ? 1 : 0;
                bounds |= QRect(x, y, 1, 1);
            }
        }
    }
};

/// Whether each channel is within one step of rounding.
inline bool isAbout(QRgb actual, QRgb expected)
{
    return qAbs(qRed(actual) - qRed(expected)) <= 1 && qAbs(qGreen(actual) - qGreen(expected)) <= 1 &&
           qAbs(qBlue(actual) - qBlue(expected)) <= 1;
}

} // namespace tidepool

#define COMPARE_WITHIN(actual, expected, tolerance)                                                          \
    QCOMPARE_LE(qAbs((actual) - (expected)), double{tolerance})
