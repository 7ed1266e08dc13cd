#include "ui/theme/appearance.h"

#include "ui/theme/flat_style.h"
#include "ui/theme/theme.h"

#include <QApplication>
#include <QFile>
#include <QFont>
#include <QWidget>

namespace lowbit {
namespace {

QPalette paletteOf(const Theme& theme) {
    QPalette palette(theme.paper, theme.window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.ink);
        palette.setColor(QPalette::Disabled, role, blend(theme.muted, theme.paper, 0.45));
    }
    for (const auto role : {QPalette::Base, QPalette::ToolTipBase, QPalette::HighlightedText})
        palette.setColor(role, theme.paper);
    palette.setColor(QPalette::AlternateBase, theme.shade);
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::Link, theme.accent);
    return palette;
}

QString styleSheetOf(const Theme& theme) {
    QFile file(":/style.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    const std::initializer_list<std::pair<const char*, QColor>> colours{
        {"@accentFill", theme.accentFill},
        {"@dangerFill", theme.dangerFill},
        {"@peerFill", theme.peerFill},
        {"@window", theme.window},
        {"@paper", theme.paper},
        {"@shade", theme.shade},
        {"@ink", theme.ink},
        {"@muted", theme.muted},
        {"@accent", theme.accent},
        {"@guess", theme.guess},
        {"@danger", theme.danger},
        {"@success", theme.success},
        {"@hairline", theme.hairline},
        {"@faint", blend(theme.muted, theme.paper, 0.45)}};
    for (const auto& [name, colour] : colours)
        sheet.replace(name, colour.name());
    return sheet;
}

} // namespace

void applyAppearance(Appearance appearance) {
    if (static bool isFirst = true; std::exchange(isFirst, false)) {
        // FlatStyle is based on Qt's Fusion style, the only style that uses the palette's colours
        // on every platform.
        QApplication::setStyle(new FlatStyle);
        QFont font = QApplication::font();
        // The text must be legible from the back of a classroom.
        font.setPointSizeF(std::max(font.pointSizeF(), 10.0));
        QApplication::setFont(font);
    }
    if (appearance == Appearance::System)
        QApplication::setPalette(QPalette()); // An empty palette restores the system's palette.

    const Theme& theme = appearance == Appearance::System  ? Theme::current()
                         : appearance == Appearance::Light ? Theme::light()
                                                           : Theme::dark();
    QApplication::setPalette(paletteOf(theme));
}

void applyStyleSheet(QWidget& window) {
    window.setStyleSheet(styleSheetOf(Theme::current()));
}

} // namespace lowbit
