#include "ui/charts/compare_view.h"

#include "core/wording/search_text.h"
#include "ui/board/board_painter.h"
#include "ui/charts/compare_words.h"
#include "ui/charts/search_scene.h"
#include "ui/theme/fonts.h"

namespace lowbit {
namespace {

constexpr int boardGap = 12;
/// One line for the strategy's name, two for its totals, and two for the conclusion.
constexpr int linesOfText = 5;

CompareWords::Conclusion conclusionOf(const Frame& frame) {
    std::vector<Progress> searches;
    for (const Snapshot* search : frame.searches())
        searches.push_back(search->progress);
    CompareWords::Conclusion conclusion = CompareWords::conclusion(searches);
    if (!frame.request.overrides.empty())
        conclusion.cause = CompareView::tr("You steered %1, so its count depends on your choices.")
                               .arg(SearchText::name(frame.primary.progress.strategy));
    return conclusion;
}

} // namespace

CompareView::CompareView(const PlaybackController& playback) : playback_(&playback) {
    setAccessibleName(tr("Comparison of the strategies"));
    connect(playback_, &PlaybackController::frameChanged, this, [this] {
        QStringList parts;
        if (const auto& frame = playback_->frame(); frame && !frame->rivals.empty()) {
            for (const Snapshot* search : frame->searches())
                parts << SearchText::name(search->progress.strategy) + ": " +
                             CompareWords::total(search->progress);
            parts << conclusionOf(*frame).result;
        }
        setAccessibleDescription(parts.join("; "));
        update();
    });
}

int CompareView::boardSide(QSize size, int boards) const {
    const int textHeight = linesOfText * (fontMetrics().height() + 2) + 14;
    return std::max(0, std::min((size.width() + boardGap) / boards - boardGap,
                                size.height() - textHeight)) /
           9 * 9;
}

void CompareView::paintFigure(QPainter& painter, QSize size, const Theme& theme) const {
    const auto& frame = playback_->frame();
    if (!frame || frame->rivals.empty())
        return;
    const std::vector<const Snapshot*> searches = frame->searches();
    const int count = static_cast<int>(searches.size());
    const int side = boardSide(size, count);
    const int pitch = fontMetrics().height() + 2;
    const int top = std::max(0, size.height() - side - linesOfText * pitch - 14) / 3;
    QRect column(0, top, (size.width() + boardGap) / count - boardGap, pitch);
    for (const Snapshot* search : searches) {
        paintSearch(painter, column, side, *search, theme);
        column.translate(column.width() + boardGap, 0);
    }

    const auto [result, cause] = conclusionOf(*frame);
    QRect line(0, top + side + 3 * pitch + 14, size.width(), pitch);
    writeLine(painter, line, result, theme.accent, QFont::DemiBold);
    writeLine(painter, line, cause, theme.muted, QFont::Normal);
}

/// Draws the text centred in `line`, in a smaller font if it does not fit. Then moves `line` down.
void CompareView::writeLine(QPainter& painter, QRect& line, const QString& text, const QColor& ink,
                            QFont::Weight weight) const {
    const qreal wanted = QFontMetricsF(scaledFont(font(), 1, weight)).horizontalAdvance(text);
    painter.setFont(scaledFont(
        font(), std::clamp(0.97 * line.width() / std::max(wanted, 1.0), 0.7, 1.0), weight));
    painter.setPen(ink);
    painter.drawText(line, Qt::AlignCenter,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, line.width()));
    line.translate(0, line.height());
}

void CompareView::paintSearch(QPainter& painter, const QRect& area, int side,
                              const Snapshot& snapshot, const Theme& theme) const {
    const Search& search = snapshot.moment.search();
    QRect line = area;
    const QString name = SearchText::name(search.strategy());
    const bool nameFits =
        QFontMetrics(scaledFont(font(), 1, QFont::DemiBold)).horizontalAdvance(name) < line.width();
    writeLine(painter, line, nameFits ? name : SearchText::shortName(search.strategy()), theme.ink,
              QFont::DemiBold);

    Scene scene = digitsScene(search);
    for (CellLook& look : scene.cells.items)
        look.guessNumber = 0; // The number would be too small to read on this board.
    BoardPainter(painter, QRect(area.center().x() - side / 2, line.top() + 3, side, side), theme)
        .paint(scene);
    line.translate(0, side + 8);

    const QColor ending = search.outcome() == Outcome::Solved ? theme.success : theme.danger;
    writeLine(painter, line, CompareWords::status(search), search.finished() ? ending : theme.muted,
              search.finished() ? QFont::DemiBold : QFont::Normal);
    writeLine(painter, line, CompareWords::total(snapshot.progress), theme.ink, QFont::Normal);
}

} // namespace lowbit
