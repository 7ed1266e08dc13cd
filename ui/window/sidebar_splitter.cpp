#include "ui/window/sidebar_splitter.h"

#include <QEvent>
#include <QSettings>

namespace lowbit {
namespace {

constexpr auto widthKey = "window/sidebarWidth";

} // namespace

SidebarSplitter::SidebarSplitter(QWidget* main) {
    setChildrenCollapsible(false);
    setHandleWidth(10);
    setStyleSheet("QSplitter::handle { background: transparent; }");
    addWidget(main);
    setStretchFactor(0, 1);

    if (const int width = QSettings().value(widthKey).toInt(); width > 0)
        chosenWidth_ = width;
    connect(this, &QSplitter::splitterMoved, this, [this] {
        chosenWidth_ = sizes().constFirst();
        QSettings().setValue(widthKey, *chosenWidth_);
    });
}

void SidebarSplitter::setSidebar(QWidget* sidebar) {
    insertWidget(0, sidebar);
    sidebar->hide();
    sidebar->installEventFilter(this);
}

bool SidebarSplitter::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Show || event->type() == QEvent::LayoutRequest) {
        const int wanted = chosenWidth_.value_or(widget(0)->sizeHint().width());
        setSizes({wanted, std::max(1, width() - handleWidth() - wanted)});
    }
    return QSplitter::eventFilter(watched, event);
}

} // namespace lowbit
