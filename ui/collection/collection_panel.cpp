#include "ui/collection/collection_panel.h"

#include "core/wording/board_text.h"
#include "ui/collection/duplicates_dialog.h"
#include "ui/collection/filter_bar.h"
#include "ui/collection/level_chart.h"
#include "ui/parts/actions.h"

#include <QProgressBar>

namespace lowbit {

CollectionPanel::CollectionPanel(Document& document, Loader& loader, CollectionChecker& checker,
                                 CollectionExport& exports)
    : document_(&document), loader_(&loader), checker_(&checker), model_(document, checker),
      table_(new CollectionTable(document, model_)), filters_(new FilterBar),
      chart_(new LevelChart), status_(makeLabel({}, Tone::Muted)),
      caveat_(makeParagraph(tr("Not all checked: the list may change."), Tone::Warning)),
      progress_(new QProgressBar), workRow_(new QWidget) {
    makeActions(exports);
    progress_->setTextVisible(false);
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    workRow_->setLayout(makeRow({done_, progress_, makeButton(work_, ButtonRole::Flat)}));
    QToolButton* remove = makeButton(remove_);
    remove->setProperty("noRepeat", true);
    QHBoxLayout* bottom = makeRow({status_, makeButton(add_), remove});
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
        show_->setChecked(true);
        refresh();
    });
    connect(checker_, &CollectionChecker::progressed, this, &CollectionPanel::refresh);
    connect(loader_, &Loader::loadingChanged, this, &CollectionPanel::refresh);
    refresh();
}

void CollectionPanel::makeActions(CollectionExport& exports) {
    show_ = makeToggle(this, tr("Show the &List"), Qt::Key_F9, [this](bool) { refresh(); });
    show_->setChecked(true);
    next_ = makeAction(this, tr("&Next Puzzle"), Qt::CTRL | Qt::Key_PageDown,
                       [this] { table_->step(Direction::Forward); });
    previous_ = makeAction(this, tr("&Previous Puzzle"), Qt::CTRL | Qt::Key_PageUp,
                           [this] { table_->step(Direction::Backward); });
    find_ = makeAction(this, tr("&Find"), QKeySequence::Find, [this] {
        show_->setChecked(true);
        refresh();
        filters_->setFocus();
    });
    add_ = makeAction(this, tr("&Add Puzzle"), Qt::CTRL | Qt::SHIFT | Qt::Key_N, [this] {
        document_->add({});
        revealCurrent();
        emit added();
    });
    remove_ = makeAction(this, tr("&Remove Selected"), Qt::CTRL | Qt::Key_Delete,
                         [this] { document_->remove(table_->selection()); });
    work_ = makeAction(this, {}, {}, [this] { toggleWork(); });
    add_->setIconText(tr("Add"));
    remove_->setIconText(tr("Remove"));
    QAction* selected = makeAction(this, tr("Export &Selected…"), {}, [this, &exports] {
        exports.exportPuzzles(document_->contents(), table_->selection());
    });
    QAction* solutions = makeAction(this, tr("Export All S&olutions…"), {}, [this, &exports] {
        exports.exportSolutions(document_->contents());
    });
    QAction* ratings = makeAction(this, tr("Export Ratings as &CSV…"), {}, [this, &exports] {
        std::vector<RatedRecord> rows;
        rows.reserve(listed().size());
        for (const RecordIndex index : listed())
            rows.push_back({index, checker_->factsOf(index).grade});
        exports.exportRatings(document_->contents(), std::move(rows));
    });
    duplicates_ = makeAction(this, tr("Find &Duplicates…"), Qt::CTRL | Qt::Key_D,
                             [this] { findDuplicates(); });
    menuActions_ = {next_, previous_,           find_,    add_,      remove_, duplicates_,
                    work_, makeSeparator(this), selected, solutions, ratings};
    table_->setContextMenuPolicy(Qt::ActionsContextMenu);
    table_->addActions({remove_, selected, makeSeparator(this), add_, duplicates_, ratings});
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
    // Queued, as the list may not have its size yet.
    QMetaObject::invokeMethod(table_, &CollectionTable::revealCurrent, Qt::QueuedConnection);
}

void CollectionPanel::refresh() {
    const bool wanted = document_->contents().isCollection();
    if (const bool shown = wanted && show_->isChecked();
        shown == isHidden() && parentWidget() != nullptr)
        setVisible(shown);
    for (QAction* needsSeveral : {show_, next_, previous_, find_, remove_, duplicates_})
        needsSeveral->setEnabled(wanted);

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
    work_->setEnabled(unfinished);
    work_->setText(checker_->isPaused()   ? tr("Resume Checking")
                   : loader_->isLoading() ? tr("Stop Loading")
                                          : tr("Stop Checking"));
    const RecordIndex done = checker_->hasAllVerdicts() ? checker_->graded() : checker_->judged();
    progress_->setMaximum(loader_->isLoading() ? 0 : static_cast<int>(source.records.size()));
    progress_->setValue(static_cast<int>(done));
    done_->setText((checker_->hasAllVerdicts() ? tr("Rated %1") : tr("Checked %1"))
                       .arg(BoardText::number(done)));
}

void CollectionPanel::toggleWork() {
    if (checker_->isPaused())
        loader_->resume();
    else
        loader_->cancel();
    checker_->setPaused(!checker_->isPaused());
}

} // namespace lowbit
