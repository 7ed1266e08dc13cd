#include "ui/charts/compare_view.h"

#include "core/wording/search_text.h"
#include "ui/board/board_painter.h"
#include "ui/charts/compare_words.h"
#include "ui/charts/search_scene.h"
#include "ui/parts/widgets.h"
#include "ui/theme/fonts.h"

namespace lowbit {
namespace {

constexpr int boardGap = 12;

int columnWidthOf(int width, int boards) {
    return (width + boardGap) / boards - boardGap;
}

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

/// Returns the height for a count below a board. In a narrow column, the count has two lines.
int CompareView::countHeight(int columnWidth) const {
    return (columnWidth < digitsWide(*this, 24) ? 2 : 1) * fontMetrics().height() + 2;
}

/// Returns the height for one sentence of the conclusion. In a narrow view, the sentence has two
/// lines.
int CompareView::sentenceHeight(int width) const {
    return (width < digitsWide(*this, 85) ? 2 : 1) * fontMetrics().height() + 2;
}

/// Returns the height of all the text: a strategy's name, its two counts, and the conclusion.
int CompareView::textHeight(int width, int boards) const {
    return fontMetrics().height() + 16 + 2 * countHeight(columnWidthOf(width, boards)) +
           2 * sentenceHeight(width);
}

int CompareView::boardSide(QSize size, int boards) const {
    const int cells = (playback_->frame() ? playback_->frame()->board() : Board()).size();
    return std::max(0, std::min(columnWidthOf(size.width(), boards),
                                size.height() - textHeight(size.width(), boards))) /
           cells * cells;
}

void CompareView::paintFigure(QPainter& painter, QSize size, const Theme& theme) const {
    const auto& frame = playback_->frame();
    if (!frame || frame->rivals.empty())
        return;
    const std::vector<const Snapshot*> searches = frame->searches();
    const int count = static_cast<int>(searches.size());
    const int side = boardSide(size, count);
    const int used = side + textHeight(size.width(), count);
    const int top = std::max(0, size.height() - used) / 3;
    QRect column(0, top, columnWidthOf(size.width(), count), fontMetrics().height() + 2);
    for (const Snapshot* search : searches) {
        paintSearch(painter, column, side, *search, theme);
        column.translate(column.width() + boardGap, 0);
    }

    const auto [result, cause] = conclusionOf(*frame);
    const int height = sentenceHeight(size.width());
    QRect line(0, top + used - 2 * height, size.width(), height);
    writeLine(painter, line, result, theme.accent, QFont::DemiBold);
    writeLine(painter, line, cause, theme.muted, QFont::Normal);
}

/// Draws the text centred in `line`, in a smaller font if it does not fit. Then moves `line` down.
void CompareView::writeLine(QPainter& painter, QRect& line, const QString& text, const QColor& ink,
                            QFont::Weight weight) const {
    constexpr int flags = Qt::AlignCenter | Qt::TextWordWrap;
    for (const qreal scale : {1.0, 0.9, 0.8, 0.7}) {
        painter.setFont(scaledFont(font(), scale, weight));
        if (line.contains(painter.boundingRect(line, flags, text)))
            break;
    }
    painter.setPen(ink);
    painter.drawText(line, flags | Qt::TextDontClip, text);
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
    for (const Cell cell : scene.board.cells())
        scene.cells[cell].guessNumber = 0; // The number would be too small to read on this board.
    BoardPainter(painter, QRect(area.center().x() - side / 2, line.top() + 3, side, side),
                 scene.board, theme)
        .paint(scene);
    line.translate(0, side + 8);
    line.setHeight(countHeight(area.width()));

    const QColor ending = isSuccess(search.outcome()) ? theme.success : theme.danger;
    writeLine(painter, line, CompareWords::status(search), search.finished() ? ending : theme.muted,
              search.finished() ? QFont::DemiBold : QFont::Normal);
    writeLine(painter, line, CompareWords::total(snapshot.progress), theme.ink, QFont::Normal);
}

} // namespace lowbit
