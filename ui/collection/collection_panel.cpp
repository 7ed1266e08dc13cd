#include "ui/collection/collection_panel.h"

#include "core/wording/board_text.h"
#include "ui/collection/duplicates_dialog.h"
#include "ui/collection/filter_bar.h"
#include "ui/collection/level_chart.h"
#include "ui/parts/undo_offer.h"

#include <QMenu>
#include <QProgressBar>

namespace lowbit {

CollectionPanel::CollectionPanel(Document& document, Loader& loader, CollectionChecker& checker,
                                 CollectionExport& exports, Commands& commands)
    : document_(&document), loader_(&loader), checker_(&checker), commands_(&commands),
      exports_(&exports), model_(document, checker),
      solver_(document, loader, checker, exports, commands),
      table_(new CollectionTable(document, model_)), filters_(new FilterBar),
      chart_(new LevelChart), status_(makeLabel({}, Tone::Muted)),
      caveat_(makeParagraph(tr("Not all checked: the list may change."), Tone::Warning)),
      progress_(new QProgressBar), workRow_(new QWidget),
      stop_(makeButton(commands.action(CommandId::StopOrResumeChecking), ButtonRole::Flat)) {
    registerCommands();
    addContextMenu();
    layOut();

    connect(chart_, &LevelChart::clicked, filters_, &FilterBar::toggleLevel);
    connect(filters_, &FilterBar::changed, &model_, &CollectionModel::setFilter);
    connect(&solver_, &ListSolver::allWanted, this, [this] {
        areFiltersWanted_ = false;
        filters_->clear();
        refresh();
    });
    connect(&solver_, &ListSolver::flawedWanted, this, [this] {
        filters_->showOnlyFlawed();
        showFilters();
    });
    connect(document_, &Document::sourceChanged, this, [this] {
        areFiltersWanted_ = false;
        isShownInEdit_ = true;
        commands_->action(CommandId::ShowList)->setChecked(mode_ == ModeId::Edit);
        filters_->clear();
        refresh();
    });
    connect(commands_, &Commands::modeChanged, this, &CollectionPanel::followMode);
    connect(&model_, &CollectionModel::modelReset, this, [this] {
        refresh();
        if (std::exchange(revealsWhenArranged_, false))
            revealCurrent();
        emit listChanged();
    });
    connect(&model_, &CollectionModel::rowsInserted, this, &CollectionPanel::listChanged);
    connect(&model_, &CollectionModel::arrangingStarted, this, &CollectionPanel::refresh);
    connect(document_, &Document::recordsAppended, this, &CollectionPanel::refresh);
    connect(checker_, &CollectionChecker::progressed, this, &CollectionPanel::refresh);
    connect(loader_, &Loader::loadingChanged, this, &CollectionPanel::refresh);
    connect(&solver_, &ListSolver::solvingChanged, this, &CollectionPanel::refreshProgress);
    connect(exports_, &CollectionExport::progressed, this, &CollectionPanel::refreshProgress);
    refresh();
}

void CollectionPanel::registerCommands() {
    commands_->onToggle(CommandId::ShowList, [this](bool) { refresh(); })->setChecked(true);
    commands_->on(CommandId::NextPuzzle, [this] { table_->step(Direction::Forward); });
    commands_->on(CommandId::PreviousPuzzle, [this] { table_->step(Direction::Backward); });
    commands_->on(CommandId::FindPuzzle, [this] {
        showFilters();
        filters_->setFocus();
    });
    const auto addPuzzle = [this] {
        // Each jigsaw has its own regions, which Draw Regions can change.
        document_->add({{Grid(document_->clues().board())}});
        revealCurrent();
        emit added();
    };
    labelled(commands_->on(CommandId::AddPuzzle, addPuzzle), tr("Add"));
    labelled(commands_->on(CommandId::RemoveSelected, [this] { removeSelected(); }), tr("Remove"));
    commands_->on(CommandId::StopOrResumeChecking, [this] { stopOrResumeChecking(); });
    commands_->on(CommandId::FindDuplicates, [this] { findDuplicates(); });
    commands_->on(CommandId::ExportSelected,
                  [this] { exports_->exportPuzzles(document_->contents(), table_->selection()); });
    commands_->on(CommandId::ExportRatings, [this] {
        exports_->exportRatings(document_->contents(), checker_->facts(), listed());
    });
}

/// Removes the selected puzzles. While the list is hidden, it removes only the puzzle on the board.
void CollectionPanel::removeSelected() {
    const std::vector<RecordIndex> records =
        isVisible() ? table_->selection() : std::vector{document_->contents().current};
    if (records.empty())
        return;
    document_->remove(records);
    offerUndo(exports_->notifier(), document_->undoStack(),
              records.size() == 1
                  ? tr("Removed one puzzle from the list.")
                  : tr("Removed %1 puzzles from the list.").arg(BoardText::number(records.size())));
}

void CollectionPanel::addContextMenu() {
    auto* exportMenu = new QMenu(tr("Export"), this);
    exportMenu->addActions(
        commands_->actions({CommandId::ExportSelected, CommandId::ExportRatings}));
    table_->setContextMenuPolicy(Qt::ActionsContextMenu);
    table_->addActions(commands_->actions({CommandId::Copy, CommandId::Print}));
    table_->addActions({exportMenu->menuAction(), makeSeparator(this)});
    table_->addActions(commands_->actions(
        {CommandId::AddPuzzle, CommandId::RemoveSelected, CommandId::FindDuplicates}));
}

void CollectionPanel::layOut() {
    const auto buttonFor = [this](CommandId id) { return makeButton(commands_->action(id)); };
    labelled(commands_->action(CommandId::SaveAllSolutions), tr("Save All Solutions…"));
    labelled(commands_->action(CommandId::Print), tr("Print…"));
    QToolButton* solve = buttonFor(CommandId::SolveAll);
    QToolButton* save = buttonFor(CommandId::SaveAllSolutions);
    for (QToolButton* button : {solve, save})
        button->setSizePolicy(QSizePolicy::MinimumExpanding, QSizePolicy::Fixed);

    progress_->setTextVisible(false);
    progress_->setAccessibleName(tr("Progress through the list"));
    progress_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    workRow_->setLayout(makeRow({done_, progress_, stop_}));

    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    status_->setMinimumWidth(digitsWide(*this, 9));
    QToolButton* remove = buttonFor(CommandId::RemoveSelected);
    remove->setProperty("noRepeat", true);
    QHBoxLayout* bottom =
        makeRow({status_, buttonFor(CommandId::AddPuzzle), remove, buttonFor(CommandId::Print)});
    bottom->setStretch(0, 1);

    column()->setContentsMargins(8, 8, 8, 8);
    column()->addLayout(makeRow({solve, save}));
    column()->addWidget(filters_);
    column()->addWidget(table_, 1);
    column()->addWidget(chart_);
    column()->addWidget(caveat_);
    column()->addWidget(workRow_);
    column()->addLayout(bottom);
}

void CollectionPanel::followMode(ModeId mode) {
    const bool wasEdit = std::exchange(mode_, mode) == ModeId::Edit;
    QAction* showList = commands_->action(CommandId::ShowList);
    if (wasEdit == (mode == ModeId::Edit))
        return;
    if (wasEdit) {
        isShownInEdit_ = showList->isChecked();
        // The list normally hides when Edit mode ends. But choosing a game in progress in the list
        // also switches to Play mode. In that case the list stays visible, because the user is
        // still using it.
        showList->setChecked(isShownInEdit_ && isVisible() && table_->isChoosing());
    } else {
        showList->setChecked(isShownInEdit_ || showList->isChecked());
    }
    refresh();
}

void CollectionPanel::showFilters() {
    areFiltersWanted_ = true;
    commands_->action(CommandId::ShowList)->setChecked(true);
    refresh();
}

void CollectionPanel::findDuplicates() {
    auto* dialog = new DuplicatesDialog(window(), document_->contents());
    const auto isUnchanged = [this, id = document_->id(), changes = document_->contents().changes] {
        return id == document_->id() && changes == document_->contents().changes;
    };
    connect(dialog, &DuplicatesDialog::chosen, this, [=, this](RecordIndex record) {
        if (isUnchanged())
            document_->select(record);
    });
    openDialog(dialog, [=, this] {
        if (isUnchanged())
            document_->remove(dialog->extras());
    });
}

void CollectionPanel::revealCurrent() {
    if (!model_.passesFilter(document_->contents().current))
        filters_->clear();
    revealsWhenArranged_ = model_.isArranging();
    // The call is queued, because the list may not have its size yet.
    QMetaObject::invokeMethod(table_, &CollectionTable::revealCurrent, Qt::QueuedConnection);
}

void CollectionPanel::refresh() {
    const bool wanted = document_->contents().isCollection();
    if (const bool shown = wanted && commands_->action(CommandId::ShowList)->isChecked();
        shown == isHidden() && parentWidget() != nullptr)
        setVisible(shown);
    for (const CommandId id :
         {CommandId::ShowList, CommandId::SolveAll, CommandId::SaveAllSolutions,
          CommandId::NextPuzzle, CommandId::PreviousPuzzle, CommandId::FindPuzzle,
          CommandId::RemoveSelected, CommandId::FindDuplicates})
        commands_->setEnabled(id, wanted);

    const std::size_t total = document_->contents().size();
    const QString all = BoardText::number(total) + (document_->source().complete ? "" : "+");
    status_->setText(model_.isArranging() ? tr("Updating…")
                     : listed().size() == total
                         ? tr("%1 puzzles").arg(all)
                         : tr("%1 of %2").arg(BoardText::number(listed().size()), all));

    filters_->setVisible(table_->isLong() || areFiltersWanted_ || model_.isFiltered());
    chart_->setVisible(table_->isLong());
    chart_->setCounts(checker_->levelCounts());
    caveat_->setVisible(!model_.isFinal());
    refreshProgress();
}

void CollectionPanel::refreshProgress() {
    const bool isChecking = document_->contents().isCollection() && !checker_->isFinished();
    commands_->setEnabled(CommandId::StopOrResumeChecking, isChecking);
    commands_->action(CommandId::StopOrResumeChecking)
        ->setText(checker_->isPaused()   ? tr("Resume Checking")
                  : loader_->isLoading() ? tr("Stop Loading")
                                         : tr("Stop Checking"));

    const std::optional<RecordIndex> saved = exports_->savedSolutionCount();
    const auto [pattern, done] =
        saved                        ? std::pair(tr("Saved %1"), *saved)
        : solver_.isSolving()        ? std::pair(tr("Solved %1"), checker_->verdictCount())
        : checker_->hasAllVerdicts() ? std::pair(tr("Rated %1"), checker_->gradedCount())
                                     : std::pair(tr("Checked %1"), checker_->verdictCount());
    workRow_->setVisible(isChecking || saved);
    stop_->setVisible(!saved); // The message about saving has its own Cancel button.
    progress_->setMaximum(
        loader_->isLoading() ? 0 : static_cast<int>(document_->source().records.size()));
    progress_->setValue(static_cast<int>(done));
    done_->setText(pattern.arg(BoardText::number(done)));
}

void CollectionPanel::stopOrResumeChecking() {
    if (checker_->isPaused())
        loader_->resume();
    else
        loader_->cancel();
    checker_->setPaused(!checker_->isPaused());
}

} // namespace lowbit
