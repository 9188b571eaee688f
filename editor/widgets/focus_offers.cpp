#include "editor/widgets/focus_offers.h"

#include <QWidget>

namespace tidepool {
namespace {

struct FocusOffer final : QObject {
    using QObject::QObject;

    std::function<void(QMenu&)> fill;
};

} // namespace

void offerWhileFocused(QWidget& widget, std::function<void(QMenu&)> fill)
{
    (new FocusOffer(&widget))->fill = std::move(fill);
}

void addOffersAt(const QWidget* focused, QMenu& menu)
{
    for (const QWidget* widget = focused; widget; widget = widget->parentWidget()) {
        for (const QObject* child : widget->children()) {
            if (const auto* offer = dynamic_cast<const FocusOffer*>(child))
                return offer->fill(menu);
        }
    }
}

} // namespace tidepool
