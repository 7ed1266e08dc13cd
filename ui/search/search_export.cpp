#include "ui/search/search_export.h"

#include "core/search/trace.h"
#include "core/wording/board_text.h"
#include "ui/charts/tree_painter.h"
#include "ui/files/picture_export.h"
#include "ui/search/step_range.h"

namespace lowbit {
namespace {

bool writeSteps(QIODevice& file, Search search, const std::vector<Override>& overrides,
                StepRange range, const Cancelled& cancelled) {
    constexpr StepCount slice = 1 << 16;
    const Board board = search.board();
    auto choice = overrides.begin();
    while (search.steps() < range.last && !search.finished()) {
        for (; choice != overrides.end() && choice->step == search.steps(); ++choice)
            search.steer(choice->cell, choice->digit);
        const StepCount end = std::min({range.last, search.steps() + slice,
                                        choice == overrides.end() ? endlessSteps : choice->step});
        search.runTo(std::min(end, range.first - 1));
        QByteArray lines;
        while (search.steps() < end && !search.finished())
            lines.append(traceLine(search.step(), board)).append('\n');
        if (cancelled() || file.write(lines) != lines.size())
            return false;
    }
    return true;
}

} // namespace

SearchExport::SearchExport(SearchState& state, const SearchPanel& panel, const Timeline& timeline,
                           const std::function<Uncharted()>& uncharted, Exporter& exporter,
                           Commands& commands, Notifier& notifier, QWidget* window, QObject* parent)
    : QObject(parent), state_(&state), exporter_(&exporter), notifier_(&notifier), window_(window) {
    commands.on(CommandId::ExportSteps, [this] { exportSteps(); });
    commands.on(CommandId::ExportListing, [this] { exportListing(); });
    commands.on(CommandId::ExportChart, [=, this] { exportChart(uncharted()); });
    const auto updateCommands = [&state, &commands] {
        commands.setEnabled(CommandId::ExportListing, !state.options().showsLog());
        commands.setEnabled(CommandId::ExportChart,
                            state.trials().isRunning() && state.trials().isComplete());
    };
    connect(&state.trials(), &CollectionTrials::changed, this, updateCommands);
    connect(&state.options(), &SearchOptions::strategyChanged, this, updateCommands);
    updateCommands();
    registerPictures(panel, timeline, commands);
}

void SearchExport::registerPictures(const SearchPanel& panel, const Timeline& timeline,
                                    Commands& commands) {
    // The views Compare and Chart compute their results only while they are shown. So they can be
    // exported only while they are shown.
    const auto add = [&](const QString& text, const char* name,
                         const std::function<Drawing()>& draw,
                         std::optional<SearchView> neededView = {}) {
        QAction* action = makeAction(this, text, {}, [=, this] {
            state_->playback().pause();
            PictureExport::offer(*exporter_, name + QString(".png"), draw());
        });
        const auto allow = [=, this] {
            action->setEnabled(state_->playback().frame() &&
                               (!neededView || neededView == state_->options().view()));
        };
        connect(&state_->playback(), &PlaybackController::frameChanged, action, allow);
        connect(&state_->options(), &SearchOptions::changed, action, allow);
        allow();
        commands.add(CommandId::SearchPictures, action);
    };
    add(tr("The Code…"), "code", [this, &panel] {
        if (state_->stepper().run() != nullptr)
            return panel.source().drawing();
        return state_->options().showsLog() ? panel.log().drawing({420, 440})
                                            : panel.code().drawing(panel.code().sizeHint());
    });
    add(tr("The Step…"), "step", [&panel] { return panel.step().drawing(); });
    add(tr("The Call Stack…"), "stack", [this, &panel] {
        return state_->stepper().run() != nullptr ? panel.inspector().stackDrawing()
                                                  : panel.stack().drawing();
    });
    add(tr("The Tree…"), "tree", [&panel] { return drawingOf(panel.tree().layOut()); });
    add(tr("The Whole Tree…"), "whole-tree",
        [&timeline] { return timeline.drawingOf(Timeline::Chart::WholeTree); });
    add(tr("The Timeline…"), "timeline",
        [&timeline] { return timeline.drawingOf(Timeline::Chart::Depth); });
    add(tr("The Effort…"), "effort", [&panel] { return panel.effort().drawing({440, 400}); });
    add(
        tr("The Comparison…"), "comparison",
        [&panel] { return panel.compare().drawing({960, 440}); }, SearchView::Compare);
    add(
        tr("The Chart…"), "chart", [&panel] { return panel.chart().drawing({860, 440}); },
        SearchView::Chart);
}

/// The chart shows a limited number of puzzles. The other puzzles are searched while the file is
/// being written.
void SearchExport::exportChart(const Uncharted& uncharted) {
    const auto fill = [uncharted, charted = state_->trials().csv(),
                       strategies = state_->trials().strategies()](QIODevice& file,
                                                                   const Cancelled& cancelled) {
        const auto put = [&](const QByteArray& text) {
            return !cancelled() && file.write(text) == text.size();
        };
        const auto putTrialsOf = [&](RecordIndex record) {
            const Givens puzzle = uncharted.contents.givens(record);
            QByteArray rows;
            for (const Strategy strategy : strategies)
                rows.append(
                    Trial::run(puzzle, strategy, defaultPlacementLimit, cancelled).csvRow());
            return put(rows);
        };
        return put(charted) && std::ranges::all_of(uncharted.records, putTrialsOf);
    };
    exporter_->offer(tr("Export Chart"), "strategies.csv", tr("CSV"), fill);
}

void SearchExport::exportSteps() {
    constexpr StepCount suggested = 1000;
    PlaybackController& playback = state_->playback();
    playback.pause();
    if (!exporter_->canStart())
        return;
    const std::optional<Frame>& shown = playback.frame();
    const StepCount now = shown ? shown->primary.moment.number() : 0;
    const StepCount length =
        shown && shown->primary.progress.complete() ? shown->primary.progress.length : endlessSteps;
    auto* dialog = new StepRangeDialog(
        {std::max(now, suggested) - suggested + 1, now == 0 ? std::min(suggested, length) : now},
        length, window_);
    openDialog(dialog, [this, dialog, start = state_->start(), overrides = playback.overrides()] {
        if (const auto range = dialog->range())
            exporter_->offer(tr("Export Steps"), "steps.txt", tr("Text"),
                             [=](QIODevice& file, const Cancelled& cancelled) {
                                 return writeSteps(file, start, overrides, *range, cancelled);
                             });
    });
}

void SearchExport::exportListing() {
    constexpr std::array suffixes{".cpp", ".py", ".txt"};
    const Board board = state_->puzzle().board();
    if (!board.regionFaults().empty()) {
        notifier_->inform(tr("%1. Finish the regions first, because the program contains them.")
                              .arg(BoardText::describe(board.regionFaults().front(), board)));
        return;
    }
    const SearchOptions& options = state_->options();
    const QString name = QString::fromUtf8(rowOf(options.strategy()).keyword).replace(u'-', u'_');
    exportText(tr("Export Code"), name + suffixes.at(static_cast<std::size_t>(options.language())),
               tr("Program"),
               wholeListing(options.strategy(), options.language(), board, options.style(),
                            options.goal()));
}

void SearchExport::exportText(const QString& title, const QString& name, const QString& kind,
                              const QByteArray& text) {
    exporter_->offer(title, name, kind, [text](QIODevice& file, const Cancelled&) {
        return file.write(text) == text.size();
    });
}

} // namespace lowbit
