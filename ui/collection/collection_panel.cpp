#include "ui/collection/collection_panel.h"

#include "core/wording/board_text.h"
#include "ui/collection/duplicates_dialog.h"
#include "ui/collection/filter_bar.h"
#include "ui/collection/level_chart.h"

#include <QProgressBar>

namespace lowbit {

CollectionPanel::CollectionPanel(Document& document, Loader& loader, CollectionChecker& checker,
                                 CollectionExport& exports, Commands& commands)
    : document_(&document), loader_(&loader), checker_(&checker), commands_(&commands),
      model_(document, checker), table_(new CollectionTable(document, model_)),
      filters_(new FilterBar), chart_(new LevelChart), status_(makeLabel({}, Tone::Muted)),
      caveat_(makeParagraph(tr("Not all checked: the list may change."), Tone::Warning)),
      progress_(new QProgressBar), workRow_(new QWidget) {
    registerCommands();
    registerExports(exports);
    progress_->setTextVisible(false);
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    workRow_->setLayout(
        makeRow({done_, progress_,
                 makeButton(commands.action(CommandId::StopOrResumeChecking), ButtonRole::Flat)}));
    QToolButton* remove = makeButton(commands.action(CommandId::RemoveSelected));
    remove->setProperty("noRepeat", true);
    QHBoxLayout* bottom =
        makeRow({status_, makeButton(commands.action(CommandId::AddPuzzle)), remove});
    bottom->setStretch(0, 1);
    column()->setContentsMargins(8, 10, 8, 8);
    column()->addWidget(filters_);
    column()->addWidget(table_, 1);
    column()->addWidget(chart_);
    column()->addWidget(caveat_);
    column()->addWidget(workRow_);
    column()->addLayout(bottom);

    connect(chart_, &LevelChart::clicked, filters_, &FilterBar::toggleLevel);
    connect(filters_, &FilterBar::changed, &model_, &CollectionModel::setFilter);
    connect(document_, &Document::sourceChanged, filters_, &FilterBar::clear);
    connect(document_, &Document::recordsAppended, this, &CollectionPanel::refresh);
    connect(&model_, &CollectionModel::modelReset, this, &CollectionPanel::refresh);
    connect(&model_, &CollectionModel::modelReset, this, &CollectionPanel::listChanged);
    connect(&model_, &CollectionModel::rowsInserted, this, &CollectionPanel::listChanged);
    connect(document_, &Document::sourceChanged, this, [this] {
        commands_->action(CommandId::ShowList)->setChecked(true);
        refresh();
    });
    connect(checker_, &CollectionChecker::progressed, this, &CollectionPanel::refresh);
    connect(loader_, &Loader::loadingChanged, this, &CollectionPanel::refresh);
    refresh();
}

void CollectionPanel::registerCommands() {
    QAction* showList = commands_->onToggle(CommandId::ShowList, [this](bool) { refresh(); });
    showList->setChecked(true);
    commands_->on(CommandId::SolveAll, [] {});
    commands_->on(CommandId::NextPuzzle, [this] { table_->step(Direction::Forward); });
    commands_->on(CommandId::PreviousPuzzle, [this] { table_->step(Direction::Backward); });
    commands_->on(CommandId::FindPuzzle, [this, showList] {
        showList->setChecked(true);
        refresh();
        filters_->setFocus();
    });
    const auto addPuzzle = [this] {
        document_->add({});
        revealCurrent();
        emit added();
    };
    labelled(commands_->on(CommandId::AddPuzzle, addPuzzle), tr("Add"));
    labelled(commands_->on(CommandId::RemoveSelected,
                           [this] { document_->remove(table_->selection()); }),
             tr("Remove"));
    commands_->on(CommandId::StopOrResumeChecking, [this] { stopOrResumeChecking(); });
    commands_->on(CommandId::FindDuplicates, [this] { findDuplicates(); });

    table_->setContextMenuPolicy(Qt::ActionsContextMenu);
    table_->addActions(commands_->actions(
        {CommandId::Copy, CommandId::Print, CommandId::RemoveSelected, CommandId::ExportSelected}));
    table_->addAction(makeSeparator(this));
    table_->addActions(commands_->actions(
        {CommandId::AddPuzzle, CommandId::FindDuplicates, CommandId::ExportRatings}));
}

void CollectionPanel::registerExports(CollectionExport& exports) {
    commands_->on(CommandId::ExportSelected, [this, &exports] {
        exports.exportPuzzles(document_->contents(), table_->selection());
    });
    commands_->on(CommandId::SaveAllSolutions,
                  [this, &exports] { exports.exportSolutions(document_->contents()); });
    commands_->on(CommandId::ExportRatings, [this, &exports] {
        std::vector<RatedRecord> rows;
        rows.reserve(listed().size());
        for (const RecordIndex index : listed())
            rows.push_back({index, checker_->factsOf(index).grade});
        exports.exportRatings(document_->contents(), std::move(rows));
    });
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
    if (!model_.rowOf(document_->contents().current)) {
        filters_->clear();
        model_.setFilter({});
    }
    // The call is queued, because the list may not have its size yet.
    QMetaObject::invokeMethod(table_, &CollectionTable::revealCurrent, Qt::QueuedConnection);
}

void CollectionPanel::refresh() {
    const bool wanted = document_->contents().isCollection();
    if (const bool shown = wanted && commands_->action(CommandId::ShowList)->isChecked();
        shown == isHidden() && parentWidget() != nullptr)
        setVisible(shown);
    for (const CommandId id :
         {CommandId::ShowList, CommandId::NextPuzzle, CommandId::PreviousPuzzle,
          CommandId::FindPuzzle, CommandId::RemoveSelected, CommandId::FindDuplicates})
        commands_->setEnabled(id, wanted);

    const Source& source = document_->source();
    const std::size_t total = document_->contents().size();
    const QString all = BoardText::number(total) + (source.complete ? "" : "+");
    status_->setText(listed().size() == total
                         ? tr("%1 puzzles").arg(all)
                         : tr("%1 of %2").arg(BoardText::number(listed().size()), all));

    chart_->setCounts(checker_->levelCounts());
    const bool unfinished = wanted && !checker_->isFinished();
    caveat_->setVisible(!model_.isFinal());
    workRow_->setVisible(unfinished);
    commands_->setEnabled(CommandId::StopOrResumeChecking, unfinished);
    QAction* stop = commands_->action(CommandId::StopOrResumeChecking);
    stop->setText(checker_->isPaused()   ? tr("Resume Checking")
                  : loader_->isLoading() ? tr("Stop Loading")
                                         : tr("Stop Checking"));
    const RecordIndex done =
        checker_->hasAllVerdicts() ? checker_->gradedCount() : checker_->verdictCount();
    progress_->setMaximum(loader_->isLoading() ? 0 : static_cast<int>(source.records.size()));
    progress_->setValue(static_cast<int>(done));
    done_->setText((checker_->hasAllVerdicts() ? tr("Rated %1") : tr("Checked %1"))
                       .arg(BoardText::number(done)));
}

void CollectionPanel::stopOrResumeChecking() {
    if (checker_->isPaused())
        loader_->resume();
    else
        loader_->cancel();
    checker_->setPaused(!checker_->isPaused());
}

} // namespace lowbit
