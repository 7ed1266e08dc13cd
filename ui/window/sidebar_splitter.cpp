#include "ui/window/sidebar_splitter.h"

#include "ui/jobs/settings.h"

#include <QEvent>
#include <QSettings>

namespace lowbit {
namespace {

constexpr auto widthKey = "window/sidebarWidth";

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
    const int wanted = chosenWidth_.value_or(widget(0)->sizeHint().width());
    setSizes({wanted, std::max(1, width() - handleWidth() - wanted)});
}

bool SidebarSplitter::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Show && !event->spontaneous())
        fitSidebar();
    return QSplitter::eventFilter(watched, event);
}

} // namespace lowbit
