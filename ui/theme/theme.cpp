#include "ui/theme/theme.h"

#include <QGuiApplication>

#include <cmath>

namespace lowbit {

const Theme& Theme::light() {
    static const Theme theme{
        .window = 0xF3F4F6,
        .paper = 0xFFFFFF,
        .shade = 0xEFF1F4,
        .peerFill = 0xE6EEFA,
        .accentFill = 0xCFE0F8,
        .guessFill = 0xFFE9BF,
        .dangerFill = 0xFCDFDD,
        .successFill = 0xD9F1DF,
        .ink = 0x1B2230,
        .muted = 0x556070,
        .accent = 0x1A58B8,
        .guess = 0x944B00,
        .danger = 0xB0231C,
        .success = 0x136B35,
        .hairline = 0xD5D9E0,
        .boxLine = 0x384152,
        .chart = 0xA9C3EC,
        .cool = 0xFFFBDD,
        .warm = 0xFDC26B,
        .hot = 0xE8677A,
        .tints = {0xBFEFBC, 0xFBF3A0, 0xFFD7AE, 0xFFD2E8, 0xE4D6FF, 0xB9E9FA},
    };
    return theme;
}

const Theme& Theme::dark() {
    static const Theme theme{
        .window = 0x15181E,
        .paper = 0x1E222A,
        .shade = 0x282D37,
        .peerFill = 0x233047,
        .accentFill = 0x263D63,
        .guessFill = 0x4A3512,
        .dangerFill = 0x522427,
        .successFill = 0x1B3F2B,
        .ink = 0xECEFF4,
        .muted = 0xAAB3C2,
        .accent = 0x8AB8FF,
        .guess = 0xFFBA5C,
        .danger = 0xFF968F,
        .success = 0x74D698,
        .hairline = 0x3A414E,
        .boxLine = 0x8C97A9,
        .chart = 0x3F66A3,
        .cool = 0x1F2F55,
        .warm = 0x7A3580,
        .hot = 0xB04408,
        .tints = {0x174622, 0x423E08, 0x5A2F0C, 0x612243, 0x432F78, 0x0B4257},
    };
    return theme;
}

const Theme& Theme::of(const QPalette& palette) {
    return palette.window().color().lightness() < palette.windowText().color().lightness()
               ? dark()
               : light();
}

const Theme& Theme::current() {
    return of(QGuiApplication::palette());
}

QColor Theme::heat(double share) const {
    return share < 0.5 ? blend(cool, warm, 2 * share) : blend(warm, hot, 2 * share - 1);
}

QColor blend(const QColor& from, const QColor& to, double share) {
    const auto mix = [share](int a, int b) { return qRound(std::lerp(a, b, share)); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

} // namespace lowbit
