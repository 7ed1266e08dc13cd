#include "ui/search/search_export.h"

#include "core/search/trace.h"
#include "ui/search/step_range.h"
#include "ui/search/tree_painter.h"

namespace lowbit {
namespace {

bool writeSteps(QIODevice& file, Search search, StepRange range, const Cancelled& cancelled) {
    constexpr StepCount slice = 1 << 16;
    while (search.steps() < range.last && !search.finished()) {
        const StepCount end = std::min(range.last, search.steps() + slice);
        search.runTo(std::min(end, range.first - 1));
        QByteArray lines;
        while (search.steps() < end && !search.finished())
            lines.append(traceLine(search.step())).append('\n');
        if (cancelled() || file.write(lines) != lines.size())
            return false;
    }
    return true;
}

} // namespace

void SearchExport::tree(Exporter& exporter, const TreeLayout& tree) {
    exporter.offer(tr("Export Search Tree"), "tree.png", tr("PNG image"),
                   [tree](QIODevice& file, const Cancelled&) {
                       return imageOf(tree, Theme::light()).save(&file, "PNG");
                   });
}

void SearchExport::steps(Exporter& exporter, QWidget* window, const Search& start,
                         const std::optional<Frame>& shown) {
    constexpr StepCount suggested = 1000;
    if (!exporter.checkFree())
        return;
    const StepCount now = shown ? shown->main.moment.number() : 0;
    const StepCount length =
        shown && shown->main.progress.complete() ? shown->main.progress.length : endlessSteps;
    auto* dialog = new StepRangeDialog(
        {std::max(now, suggested) - suggested + 1, now == 0 ? std::min(suggested, length) : now},
        length, window);
    openDialog(dialog, [&exporter, dialog, start] {
        if (const auto range = dialog->range())
            exporter.offer(tr("Export Steps"), "steps.txt", tr("Text"),
                           [start, range = *range](QIODevice& file, const Cancelled& cancelled) {
                               return writeSteps(file, start, range, cancelled);
                           });
    });
}

} // namespace lowbit
