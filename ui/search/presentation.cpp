#include "ui/search/presentation.h"

#include "core/wording/search_text.h"
#include "ui/parts/banner.h"
#include "ui/search/position_label.h"
#include "ui/search/search_panel.h"
#include "ui/theme/fonts.h"

#include <QEvent>
#include <QScreen>

namespace lowbit {
namespace {

/// The fonts grow until about this many lines of text fill the height of the screen.
constexpr qreal linesOnScreen = 32;

void scaleFonts(const QWidget& root, qreal factor) {
    // All fonts are read before any is set. Otherwise a child would inherit its parent's new font,
    // and be scaled twice.
    QList<std::pair<QWidget*, QFont>> fonts;
    for (QWidget* widget : root.findChildren<QWidget*>())
        fonts.emplace_back(widget, scaledFont(widget->font(), factor, widget->font().weight()));
    for (const auto& [widget, font] : fonts)
        widget->setFont(font);
}

} // namespace

Presentation::Presentation(SearchState& state, BoardModel& model, Notifier& notifier,
                           QWidget& window)
    : QWidget(&window), board_(new BoardView(model, this)), side_(new QWidget(this)),
      footer_(new QWidget(this)), statesBefore_(window.windowState()),
      focusBefore_(window.focusWidget()) {
    setAutoFillBackground(true);
    setAttribute(Qt::WA_NoMousePropagation);
    QVBoxLayout* side = makeStack({new SearchPanel(state, nullptr)});
    side->addWidget(new Banner(notifier));
    side->setSizeConstraint(QLayout::SetNoConstraint);
    side_->setLayout(side);

    QLabel* strategy = makeHeading(SearchText::name(state.options().strategy()));
    connect(&state.options(), &SearchOptions::strategyChanged, strategy, [strategy, &state] {
        strategy->setText(SearchText::name(state.options().strategy()));
    });
    QLabel* keys = makeLabel(tr("PageDown steps · V changes the view · Esc leaves"), Tone::Muted);
    keys->setFont(scaledFont(font(), 0.65));
    QHBoxLayout* footer =
        makeRow({strategy, new PositionLabel(state.playback(), state.options()), keys});
    footer->setSpacing(24);
    footer->setStretch(1, 1);
    footer->setSizeConstraint(QLayout::SetNoConstraint);
    footer_->setLayout(footer);
    scaleFonts(*this, std::max(1.0, window.screen()->size().height() / linesOnScreen /
                                        fontMetrics().lineSpacing()));

    window.installEventFilter(this);
    setGeometry(window.rect());
    show();
    board_->setFocus();
    window.setWindowState(statesBefore_ | Qt::WindowFullScreen);
}

void Presentation::end() {
    if (focusBefore_)
        focusBefore_->setFocus();
    hide();
    parentWidget()->setWindowState(statesBefore_);
    deleteLater();
}

bool Presentation::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        setGeometry(parentWidget()->rect());
    return false;
}

void Presentation::resizeEvent(QResizeEvent* /*event*/) {
    const int gap = height() / 50;
    const int footer = footer_->sizeHint().height();
    const QRect area = rect().adjusted(gap, gap, -gap, -footer - 3 * gap / 2);
    const int board = std::min(area.height(), area.width() * 9 / 20);
    board_->fitInto({area.topLeft(), QSize(board, area.height())});
    side_->setGeometry(area.adjusted(board + gap, 0, 0, 0));
    footer_->setGeometry(area.left() + gap, area.bottom() + gap, area.width() - gap, footer);
}

} // namespace lowbit
