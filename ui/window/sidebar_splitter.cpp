#include "ui/window/sidebar_splitter.h"

#include "ui/jobs/settings.h"

#include <QResizeEvent>
#include <QSettings>

namespace lowbit {
namespace {

constexpr auto widthKey = "window/sidebarWidth";
/// The main widget gets this many pixels more than its minimum width, if possible. The board is
/// then at least 430 pixels wide.
constexpr int spareForMain = 110;

} // namespace

SidebarSplitter::SidebarSplitter(QWidget* sidebar, QWidget* main) {
    setChildrenCollapsible(false);
    setHandleWidth(10);

    addWidget(sidebar);
    addWidget(main);
    setStretchFactor(1, 1);
    sidebar->hide();
    sidebar->installEventFilter(this);

    if (const int width = QSettings().value(widthKey).toInt(); width > 0)
        chosenWidth_ = width;
    connect(this, &QSplitter::splitterMoved, this, [this] {
        chosenWidth_ = sizes().constFirst();
        storeSetting(widthKey, *chosenWidth_);
    });
}

void SidebarSplitter::fitSidebar() {
    const int room = width() - handleWidth() - widget(1)->minimumWidth() - spareForMain;
    const int wanted =
        chosenWidth_.value_or(std::max(1, std::min(widget(0)->sizeHint().width(), room)));
    setSizes({wanted, std::max(1, width() - handleWidth() - wanted)});
}

void SidebarSplitter::resizeEvent(QResizeEvent* event) {
    QSplitter::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        fitSidebar();
}

bool SidebarSplitter::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Show && !event->spontaneous())
        fitSidebar();
    return QSplitter::eventFilter(watched, event);
}

} // namespace lowbit
